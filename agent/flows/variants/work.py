"""A problem on its way to being a template. It is stored as an item, so the state holds its id."""

from dataclasses import dataclass
from decimal import Decimal

from pydantic import ValidationError

from agent.turn import ChatState, Turn
from knowledge.items import Item, Record
from tools.templates.formulas import parsed
from tools.templates.problems import Problem, answer_in
from tools.templates.proposing import Origin, Proposal, unsaid_constants
from tools.templates.ranges import Span

USUAL_COUNT = 10
FIELD = "from_problem"


class Order(Record):
    count: int = USUAL_COUNT
    seed: int = 0
    paraphrase: bool = False
    numeric: bool = False


class Work(Record):
    text: str
    answer: str = ""
    order: Order = Order()
    formula: str = ""
    unit: str = ""
    origin: Origin = "law"
    constants: dict[str, Decimal] = {}  # noqa: RUF012
    refused: tuple[str, ...] = ()
    ranges: dict[str, Span | None] = {}  # noqa: RUF012

    @property
    def problem(self) -> Problem:
        return Problem(self.text, answer_in(self.answer))

    @property
    def proposal(self) -> Proposal:
        problem = self.problem
        unsaid = (one for values in unsaid_constants(problem) for one in values)
        added = [one for one in unsaid if self.constants.get(one.name) == one.number]
        return Proposal(parsed(self.formula), (*problem.quantities, *added), self.unit, self.origin)

    def proposing(self, proposal: Proposal) -> "Work":
        constants = {one.name: one.number for one in proposal.quantities if not one.span}
        formula, unit = str(proposal.formula), proposal.unit
        return self.but(formula=formula, unit=unit, origin=proposal.origin, constants=constants)


@dataclass(frozen=True)
class Pending:
    item: Item
    work: Work | None  # None for a template that was written by hand


def pending(state: ChatState, turn: Turn) -> Pending | None:
    item = turn.workspace.items.find(state.get("template_id") or "")
    if item is None:
        return None
    try:
        return Pending(item, Work.model_validate(item.extra.get(FIELD)))
    except ValidationError:
        return Pending(item, None)


def recording(item: Item, work: Work) -> Item:
    return item.but(extra=item.extra | {FIELD: work.model_dump(mode="json")})
