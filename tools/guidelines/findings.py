"""What a review gives back."""

from collections.abc import Sequence
from typing import Literal

from knowledge.items import Record
from knowledge.language import Language, Phrase

Severity = Literal["error", "warning"]

_SEVERITIES = {
    "error": Phrase(en="Error", ja="エラー", zh="错误"),
    "warning": Phrase(en="Warning", ja="警告", zh="警告"),
}


class Finding(Record):
    id: str  # the same in every language; what `Item.dismissed` holds
    rule: str
    severity: Severity
    rejects: bool  # the profile would drop this option as a candidate
    option: str | None  # None: the finding concerns the stem or the whole item
    quote: str  # the words at fault, exactly as they stand in `option`, or else in the item
    message: str
    suggestion: str
    other: str = ""  # the option, spelling or item that `quote` is set against


class Review(Record):
    findings: tuple[Finding, ...]  # errors first; dismissed ones are left out
    not_checked: tuple[str, ...]  # ids of the rules that could not run


def listed(findings: Sequence[Finding], language: Language) -> str:
    return "\n".join(
        f"{number}. {_SEVERITIES[one.severity](language)} ({one.rule}): "
        f"{one.message} {one.suggestion}"
        for number, one in enumerate(findings, 1)
    )
