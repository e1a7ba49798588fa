"""What an undo brought back, in words."""

from knowledge.items import Item
from knowledge.language import Language, Phrase
from tools.editing.references import letter

_STEM = Phrase(en="The stem is as it was.", ja="問題文を戻しました。", zh="题干已还原。")
_BACK = Phrase(
    en="{label} is “{text}” again.",
    ja="{label}は「{text}」に戻りました。",
    zh="{label}恢复为“{text}”。",
)
_GONE = Phrase(
    en="“{text}” is no longer an option.",
    ja="「{text}」を選択肢から外しました。",
    zh="“{text}”不再是选项。",
)
_KEY = Phrase(
    en="The key is “{text}” again.", ja="正答は「{text}」に戻りました。", zh="答案恢复为“{text}”。"
)
_RATIONALES = Phrase(
    en="The rationales are as they were.", ja="解説を戻しました。", zh="解析已还原。"
)
_ORDER = Phrase(
    en="The options are in their earlier order.",
    ja="選択肢の順序を戻しました。",
    zh="选项顺序已还原。",
)


def differences(undone: Item, restored: Item, language: Language) -> list[str]:
    before, now = ([option.text for option in item.options] for item in (undone, restored))
    lines = [_STEM(language)] if undone.stem != restored.stem else []
    lines += [
        _BACK(language, label=letter(position), text=text)
        for position, text in enumerate(now)
        if text not in before
    ]
    lines += [_GONE(language, text=text) for text in before if text not in now]
    if set(undone.keys) != set(restored.keys):
        lines += [_KEY(language, text=key) for key in restored.keys if key in before]
    if before != now and sorted(before) == sorted(now):
        lines.append(_ORDER(language))
    if before == now and _rationales(undone) != _rationales(restored):
        lines.append(_RATIONALES(language))
    return lines


def _rationales(item: Item) -> list[str]:
    return [option.rationale for option in item.options]
