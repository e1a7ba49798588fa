"""An item's findings from all three sources: the rules, the bank and a capable model."""

import hashlib
from pathlib import Path

from agent.flows.review_judging import Verdict, judge, texts_of
from agent.turn import Turn
from knowledge.files import replacing
from knowledge.items import Item
from knowledge.language import Phrase, language_of
from tools.guidelines import Guidelines, Review
from tools.guidelines.enemies import enemy_hits
from tools.guidelines.findings import listed

_NEIGHBOURS = 20

CANNOT_JUDGE = Phrase(
    en="{model} did not pass the check-up for judging items, so it gave no verdicts. "
    "A stronger model can be connected in Settings.",
    ja="{model}は問題を判定するための事前確認に合格していないため、判定させていません。"
    "設定でより高性能なモデルに接続できます。",
    zh="{model}未通过判题能力自检，因此没有给出判断。可在设置中连接更强的模型。",
)
_REPAIR_FIRST = Phrase(en="Repair 1", ja="指摘1を修正", zh="修复1")
_DISMISS_FIRST = Phrase(en="Dismiss 1", ja="指摘1を却下", zh="忽略1")


def standing_review(turn: Turn, item: Item) -> Review:
    """All that is known without calling a model, which includes its verdict on this wording."""
    guidelines = turn.load_guidelines()
    review = guidelines.review(item, turn.language)
    alike = turn.workspace.bank.sharing_words(" ".join([*item.keys, item.stem]), _NEIGHBOURS)
    enemies = enemy_hits(item, (other for other in alike if other.id != item.id))
    review = guidelines.extended(item, review, enemies, turn.language)
    return with_verdict(turn, guidelines, item, review)


def say_findings(turn: Turn, item: Item) -> None:
    """Add the item's findings to the reply, if it has any. No model is called."""
    if findings := standing_review(turn, item).findings:
        turn.reply.paragraphs.append(listed(findings, turn.language))
        turn.reply.suggestions += [_REPAIR_FIRST(turn.language), _DISMISS_FIRST(turn.language)]


def ask_model(turn: Turn, guidelines: Guidelines, item: Item) -> bool:
    """Have the model judge `item` if it can be trusted to.

    The verdict is kept, since no server promises the same reply twice.
    """
    abilities = turn.model.abilities()
    if not (abilities.judges and language_of(item.stem) in abilities.languages):
        return False
    file = _verdict_file(turn, guidelines, item)
    if not file.exists():
        verdict = judge(turn.model, guidelines, item)
        file.parent.mkdir(exist_ok=True)
        with replacing(file) as draft:
            draft.write_text(verdict.model_dump_json(), encoding="utf-8")
    return True


def with_verdict(turn: Turn, guidelines: Guidelines, item: Item, review: Review) -> Review:
    file = _verdict_file(turn, guidelines, item)
    if not file.exists():
        return review
    verdict = Verdict.model_validate_json(file.read_bytes())
    review = review.but(
        not_checked=tuple(r for r in review.not_checked if r not in verdict.checked)
    )
    return guidelines.extended(item, review, verdict.hits(item), turn.language)


def _verdict_file(turn: Turn, guidelines: Guidelines, item: Item) -> Path:
    asked = [rule.for_model for rule in guidelines.rules]
    question = repr((turn.model.endpoint.identity, asked, texts_of(item), sorted(item.keys)))
    name = hashlib.sha256(question.encode()).hexdigest()[:32]
    return turn.workspace.settings.home / "verdicts" / f"{name}.json"
