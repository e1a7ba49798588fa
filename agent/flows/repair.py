"""What a writer can do about a finding: dismiss it, or ask for a repair and accept it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from agent.flows.distractors.pool import next_candidates
from agent.flows.review_findings import standing_review
from agent.model.prompt import Prompt
from agent.turn import Turn
from knowledge.errors import InputError, ModelError
from knowledge.items import Item
from knowledge.language import Phrase, language_of
from knowledge.workspace import Workspace
from tools.editing.wording import unquoted
from tools.formats.typed import item_as_text
from tools.guidelines import Finding, Guidelines
from tools.guidelines.mending import mended, replaceable, reworded, shortened, swapped

_NEW_CANDIDATES = 3
_REWORD = (
    "Repair one flaw in an exam item. Change as few words as you can, keep the language, and keep "
    "right options right and wrong options wrong. Reply with only the new text."
)
# These turn on facts, or on a choice, that only the writer has.
_THE_WRITERS_CALL = (
    "key_count", "wrong_key", "enemy_item", "missing_data", "inconsistent_case", "trivia",
    "multiple_points", "negative_lead_in", "option_order",
)  # fmt: skip

_GONE = Phrase(
    en="That finding no longer applies. Review the item again.",
    ja="その指摘はもう当てはまりません。もう一度レビューしてください。",
    zh="这条意见已不适用。请重新审题。",
)
_NO_REPAIR = Phrase(
    en="I found no safe repair for this one. {suggestion}",
    ja="安全な修正案を作れませんでした。{suggestion}",
    zh="没有找到稳妥的修改方案。{suggestion}",
)


@dataclass(frozen=True)
class Proposal:
    finding_id: str
    before: Item
    after: Item
    by_model: bool = False

    @property
    def differences(self) -> list[tuple[str, str]]:
        """Each changed text, old then new. A new order is shown as the two lists."""
        stems = self.before.stem, self.after.stem
        old, new = ([option.text for option in item.options] for item in (self.before, self.after))
        if len(new) < len(old):
            options = [
                (text, "") for text in dict.fromkeys(old) if old.count(text) > new.count(text)
            ]
        elif sorted(old) == sorted(new):
            options = [(" | ".join(old), " | ".join(new))]
        else:
            options = list(zip(old, new, strict=True))
        return [(was, now) for was, now in (stems, *options) if was != now]


def dismiss(workspace: Workspace, item_id: str, *finding_ids: str) -> Item:
    item = _stored(workspace, item_id)
    dismissed = tuple(dict.fromkeys([*item.dismissed, *finding_ids]))
    return workspace.items.put(item.but(dismissed=dismissed), "dismissed a finding")


def restore_findings(workspace: Workspace, item_id: str) -> Item:
    return workspace.items.put(_stored(workspace, item_id).but(dismissed=()), "restored findings")


def propose(turn: Turn, item_id: str, finding_id: str) -> Proposal:
    """The first attempt that clears the finding and brings no new one. The item is not changed."""
    item, guidelines = _stored(turn.workspace, item_id), turn.load_guidelines()
    findings = standing_review(turn, item).findings
    finding = next((one for one in findings if one.id == finding_id), None)
    if not finding:
        raise InputError(_GONE(turn.language))
    for attempt, by_model in _attempts(turn, guidelines, item, finding):
        if attempt != item and _is_better(guidelines, item, attempt, finding):
            return Proposal(finding_id, item, attempt, by_model)
    raise InputError(_NO_REPAIR(turn.language, suggestion=finding.suggestion))


def accept(workspace: Workspace, proposal: Proposal) -> Item:
    if _stored(workspace, proposal.before.id) != proposal.before:
        raise InputError("The item has changed since that repair was proposed. Ask for it again.")
    return workspace.items.put(proposal.after, "repaired")


def _attempts(
    turn: Turn, guidelines: Guidelines, item: Item, finding: Finding
) -> Iterator[tuple[Item, bool]]:
    """Code first. A model is asked only when all of that has failed."""
    yield from ((attempt, False) for attempt in mended(guidelines, item, finding))
    if finding.rule in _THE_WRITERS_CALL:
        return
    pool = turn.workspace.pool.list(item.id)
    yield from ((attempt, False) for attempt in swapped(guidelines, item, finding, pool))
    if finding.rejects and replaceable(item, finding):
        with suppress(ModelError):  # the option can still be removed
            found, _ = next_candidates(turn, item, _NEW_CANDIDATES, pool=pool)
            yield from ((attempt, False) for attempt in swapped(guidelines, item, finding, found))
    elif not _is_locked(item, finding) and turn.model.writes(language_of(item.stem)):
        yield _reworded_by_model(turn, item, finding), True
    yield from ((attempt, False) for attempt in shortened(item, finding))


def _is_locked(item: Item, finding: Finding) -> bool:
    return any(option.locked and option.text == finding.option for option in item.options)


def _reworded_by_model(turn: Turn, item: Item, finding: Finding) -> Item:
    old = finding.option or item.stem
    part = f"this option: {old}" if finding.option else "the stem"
    asked = f"{item_as_text(item)}\n\nFlaw: {finding.message} {finding.suggestion}\nRewrite {part}"
    new = unquoted(turn.model.write(Prompt(_REWORD, asked), max_tokens=60 + len(old)))
    rambles = new.count("\n") > old.count("\n") or len(new) > 60 + 1.5 * len(old)
    if not new or rambles or language_of(new, language_of(old)) != language_of(old):
        return item
    return reworded(item, finding.option, new)


def _is_better(guidelines: Guidelines, item: Item, attempt: Item, finding: Finding) -> bool:
    before, after = (
        [one.rule for one in guidelines.review(version.but(dismissed=())).findings]
        for version in (item, attempt)
    )
    if any(after.count(rule) > before.count(rule) for rule in after):
        return False
    # Capitals are as far as a negative can be mended without writing another item.
    cannot_clear = finding.rule == "negative_lead_in" or finding.rule not in before
    return cannot_clear or after.count(finding.rule) < before.count(finding.rule)


def _stored(workspace: Workspace, item_id: str) -> Item:
    if item := workspace.items.find(item_id):
        return item
    raise InputError(f"There is no item {item_id}. It may have been deleted.")
