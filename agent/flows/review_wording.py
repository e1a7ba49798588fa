"""A review in words, for chat and the command line."""

from collections.abc import Sequence

from agent.flows.review_findings import standing_review
from agent.turn import Turn
from knowledge.items import Item
from knowledge.language import Language, Phrase
from tools.guidelines import Finding

_SEVERITIES = {
    "error": Phrase(en="Error", ja="エラー", zh="错误"),
    "warning": Phrase(en="Warning", ja="警告", zh="警告"),
}
_REPAIR_FIRST = Phrase(en="Repair 1", ja="指摘1を修正", zh="修复1")
_DISMISS_FIRST = Phrase(en="Dismiss 1", ja="指摘1を却下", zh="忽略1")


def listed(findings: Sequence[Finding], language: Language) -> str:
    return "\n".join(
        f"{number}. {_SEVERITIES[one.severity](language)} ({one.rule}): "
        f"{one.message} {one.suggestion}"
        for number, one in enumerate(findings, 1)
    )


def say_findings(turn: Turn, item: Item) -> None:
    """Add the item's findings to the reply, if it has any. No model is called."""
    if findings := standing_review(turn, item).findings:
        turn.reply.paragraphs.append(listed(findings, turn.language))
        turn.reply.suggestions += [_REPAIR_FIRST(turn.language), _DISMISS_FIRST(turn.language)]
