"""A knowledge sheet as text, with the origin of each statement."""

from knowledge.language import Language, Phrase
from knowledge.sheets import Sheet, Statement

_HEADING = Phrase(
    en="What points to {name}:", ja="「{name}」を示す所見:", zh="支持“{name}”的依据："
)
_BASES = {
    "source": Phrase(en="your source", ja="資料", zh="资料"),
    "notes": Phrase(
        en="built-in notes, model-written", ja="内蔵ノート（モデル作成）", zh="内置笔记（模型编写）"
    ),
    "model": Phrase(
        en="the model's own, no source", ja="モデルの記憶、出典なし", zh="模型记忆，无出处"
    ),
    "writer": Phrase(en="yours", ja="あなたの入力", zh="您的输入"),
}


def described_sheet(sheet: Sheet, language: Language) -> str:
    lines = (f"- {one.text} ({origin_of(one, language)})" for one in sheet.statements)
    return "\n".join([_HEADING(language, name=sheet.condition or sheet.answer), *lines])


def origin_of(statement: Statement, language: Language = "en") -> str:
    source = statement.source
    place = ", ".join(filter(None, (source.document, source.place))) if source else ""
    return place or _BASES[statement.basis](language)
