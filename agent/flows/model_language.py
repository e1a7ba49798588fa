"""Having a model write in the item's language, and saying so when it cannot."""

from agent.turn import Turn
from knowledge.errors import ModelError
from knowledge.language import Language, Phrase, language_of

_NAMES: dict[Language, Phrase] = {
    "ja": Phrase(en="Japanese", ja="日本語", zh="日语"),
    "zh": Phrase(en="Chinese", ja="中国語", zh="中文"),
}
_CANNOT_WRITE = Phrase(
    en="{model} cannot write {language}. To use a stronger model, connect one in Settings or "
    "with --model and --base-url.",
    ja="{model}は{language}を書けません。設定画面か --model と --base-url で、"
    "より高性能なモデルに接続できます。",
    zh="{model}不能书写{language}。可在设置页或用 --model 和 --base-url 连接更强的模型。",
)


def language_note(text: str, default: Language = "en") -> list[str]:
    """The line of a prompt that asks for the language of `text`. English needs none."""
    name = _NAMES.get(language_of(text, default))
    return [f"Write in {name.en}."] if name else []


def inability(turn: Turn, text: str) -> str:
    """Why the model cannot write in the language of `text`, or nothing if it can."""
    language = language_of(text, turn.language)
    if turn.model.writes(language):
        return ""
    name = _NAMES[language](turn.language)
    return _CANNOT_WRITE(turn.language, model=turn.model.name, language=name)


def require_language(turn: Turn, text: str) -> None:
    if reason := inability(turn, text):
        raise ModelError(reason)
