"""What a writer may ask of a counterfactual, and what its steps share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from agent.turn import Turn
from knowledge.conditions import Condition
from knowledge.items import Item
from knowledge.language import language_of
from knowledge.sheets import Sheet
from tools.clinical.exemplars import Order
from tools.clinical.lead_ins import kind_of
from tools.clinical.patients import patient_of
from tools.clinical.reference import nearest_conditions
from tools.clinical.sorting import case_and_lead_in

Style = Literal["minimal", "fresh"]


@dataclass(frozen=True)
class Wishes:
    answer: str = ""
    taken: Sequence[str] = ()  # the keys of earlier variants
    style: Style | None = None
    exemplars: Order = "highest"
    notes: bool = True  # whether the built-in notes may be used
    sheets: Sequence[Sheet] = ()  # the writer's corrections: the old answer's, then the new one's


@dataclass
class Job:
    turn: Turn
    parent: Item
    wishes: Wishes

    @property
    def old_key(self) -> str:
        return "; ".join(self.parent.keys)

    @cached_property
    def patient(self) -> str:
        return patient_of(self.parent.stem)

    @cached_property
    def case(self) -> str:
        return case_and_lead_in(self.parent.stem)[0]

    @cached_property
    def lead_in(self) -> str:
        return case_and_lead_in(self.parent.stem)[1]

    @cached_property
    def kind(self) -> str:
        return kind_of(self.lead_in, self.old_key)

    @cached_property
    def notes(self) -> list[Condition]:
        """The nearest to the case first."""
        if not (self.wishes.notes and self.patient and language_of(self.parent.stem) == "en"):
            return []
        embedder = self.turn.workspace.embedder
        self.turn.model.wait_for(embedder.load)
        return nearest_conditions(self.case, self.old_key, embedder)

    @cached_property
    def capable(self) -> bool:
        """A weak model that is shown the stem hands it back unchanged, and cannot solve a case."""
        return self.turn.model.is_capable()

    @property
    def style(self) -> Style:
        return self.wishes.style or ("minimal" if self.capable else "fresh")
