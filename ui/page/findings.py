"""The current item's findings: keeping them fresh, dismissing one, and repairing one."""

import threading
from dataclasses import dataclass

from agent.flows import repair
from agent.flows.review_findings import standing_review
from agent.turn import Turn
from knowledge.errors import InputError
from knowledge.items import Item
from knowledge.language import language_of
from tools.guidelines import Review
from ui.page.jobs import Job
from ui.page.panel import State
from ui.page.studio import Studio

_PATIENCE = 0.06  # seconds; the first review loads word lists, and the item must not wait for it


@dataclass
class Check:
    item: Item
    review: Review | None = None
    fault: str = ""
    pending: Job[Review] | None = None


@dataclass(frozen=True)
class Repair:
    item: Item
    finding_id: str
    job: Job[repair.Proposal]
    stop: threading.Event


class Findings:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._workspace = studio.workspace
        self._checks: dict[str, Check] = {}
        self._repairs: dict[str, Repair] = {}
        self.actions = (
            self.dismiss, self.restore_findings,
            self.propose_repair, self.accept_repair, self.refuse_repair,
        )  # fmt: skip

    def check(self, thread: str, item: Item, busy: bool) -> Check:
        """The last review of this wording stands until a newer one is ready.

        The bank, the profile or the model's verdicts may have changed, so each look reviews
        again, except during a turn, when the processor is the model's.
        """
        check = self._checks.get(thread)
        if check is None or check.item != item:
            check = self._checks[thread] = Check(item)
        elif busy and not check.pending:
            return check
        job = check.pending or Job(lambda: standing_review(self._turn(item), item))
        job.wait(_PATIENCE)
        check.pending = job if job.running else None
        if not check.pending:
            check.review, check.fault = job.result, job.error
        return check

    def repair_of(self, thread: str, item: Item) -> Repair | None:
        asked = self._repairs.get(thread)
        return asked if asked and asked.item == item else None

    def dismiss(self, state: State, item_id: str, finding_id: str) -> None:
        self._studio.turns.require_idle(state["thread"])
        repair.dismiss(self._workspace, item_id, finding_id)

    def restore_findings(self, state: State, item_id: str) -> None:
        self._studio.turns.require_idle(state["thread"])
        repair.restore_findings(self._workspace, item_id)

    def propose_repair(self, state: State, item_id: str, finding_id: str) -> None:
        self.refuse_repair(state)
        item, stop = self._studio.item(item_id), threading.Event()
        job = Job(lambda: repair.propose(self._turn(item, stop), item_id, finding_id))
        self._repairs[state["thread"]] = Repair(item, finding_id, job, stop)
        job.wait(_PATIENCE)

    def accept_repair(self, state: State) -> None:
        self._studio.turns.require_idle(state["thread"])
        asked = self._repairs.pop(state["thread"], None)
        if not (asked and asked.job.result):
            raise InputError("That repair is no longer on offer. Ask for it again.")
        repair.accept(self._workspace, asked.job.result)

    def refuse_repair(self, state: State) -> None:
        if asked := self._repairs.pop(state["thread"], None):
            asked.stop.set()

    def _turn(self, item: Item, stop: threading.Event | None = None) -> Turn:
        turn = self._studio.assistant.new_turn(lambda step: None, stop)
        turn.language = language_of(item.stem)
        return turn
