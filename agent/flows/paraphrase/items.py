"""An item's paraphrases, as new items. The writer's own is never altered."""

from collections.abc import Sequence

from agent.flows.paraphrase.rewording import Outcome, reword
from agent.turn import Turn
from knowledge.errors import ModelError
from knowledge.items import Change, Item
from knowledge.language import Phrase

ORIGINAL = "original"  # in `extra`: the stem that was reworded

# Of the parent's `extra`, what an item needs in order to be marked. The rest describes the parent.
_INHERITED = ("answer", "tolerance", "unit", "values", "template", "topic")

_NO_SENTENCE = Phrase(
    en="The stem has no whole sentence to reword. Tables, code and a lead-in that the options "
    "complete are left as they are.",
    ja="言い換えられる文がありません。表、コード、選択肢に続く未完の文はそのまま残します。",
    zh="题干中没有可改写的完整句子。表格、代码以及由选项补全的引导句保持不变。",
)
_REFUSED = Phrase(
    en="No new rewording by {model} kept every fact and differed enough, so I made none.",
    ja="{model}の言い換えには、すべての事実を保ち、かつ十分に異なる新しいものがありませんでした。",
    zh="{model}没有给出既保留全部事实又有足够差异的新改写，因此未生成。",
)
_FOR_EXAMPLE = Phrase(
    en="For example, I refused “{proposal}”: {reason}.",
    ja="例:「{proposal}」は不採用です（{reason}）。",
    zh="例如，“{proposal}”未被采用：{reason}。",
)


def paraphrases_of(turn: Turn, item: Item, count: int, taken: Sequence[str] = ()) -> list[Item]:
    """From one to `count` items, not yet stored. ModelError if every rewording was refused."""
    outcome = reword(turn, item.stem, count, taken, [option.text for option in item.options])
    if not outcome.texts:
        raise ModelError(_refusal(turn, outcome))
    inherited = {name: item.extra[name] for name in _INHERITED if name in item.extra}
    return [
        Item(
            stem=text,
            options=item.options,
            stem_origin=turn.model.name,
            title=item.title,
            explanation=item.explanation,
            tags=item.tags,
            parent_id=item.id,
            changes=tuple(
                Change(old=sentence.text, new=max(used, key=len))
                for sentence in outcome.sentences
                if (used := [one for one in sentence.accepted if one in text])
            ),
            source=item.source,
            extra=inherited | {ORIGINAL: item.stem},
        )
        for text in outcome.texts
    ]


def _refusal(turn: Turn, outcome: Outcome) -> str:
    if not outcome.sentences:
        return _NO_SENTENCE(turn.language)
    examples = [
        _FOR_EXAMPLE(turn.language, proposal=proposal, reason=fault.message(turn.language))
        for sentence in outcome.sentences
        for proposal, fault in sentence.refused.items()
    ]
    return " ".join([_REFUSED(turn.language, model=turn.model.name), *examples[:1]])
