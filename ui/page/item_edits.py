"""Changes made by clicking or typing on the item itself. Each is one step for Undo."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from rapidfuzz import fuzz

from agent.flows.edit import revising
from knowledge.charts import Chart
from knowledge.errors import InputError
from knowledge.items import WRITER, Candidate
from knowledge.language import language_of
from knowledge.sheets import Sheet, sheets_of, stored
from tools.editing.revision import Revision
from ui.page.panel import State
from ui.page.studio import Studio

_STILL_THE_SAME_STEM = 50  # percent in common; below it the writer counts as the stem's author
_CHANGED_MEANWHILE = "The item was changed elsewhere in the meantime, so this was not applied."


class ItemEdits:
    """Options and candidates are named by their text: a letter may have moved since the click."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self.actions = (
            self.edit_stem, self.edit_option, self.edit_rationale, self.add_option,
            self.drop_option, self.choose_key, self.toggle, self.drop_candidate, self.take_back,
            self.edit_field, self.edit_statement,
        )  # fmt: skip

    def edit_stem(self, state: State, item_id: str, old: str, new: str) -> None:
        if not new.strip():
            raise InputError("The stem cannot be empty. Press Escape to keep it as it was.")
        with self._revising(state, item_id) as revision:
            if revision.stem != old:
                raise InputError(_CHANGED_MEANWHILE)
            revision.stem = new.strip()
            if fuzz.ratio(old, new) < _STILL_THE_SAME_STEM:
                revision.stem_origin = WRITER

    def edit_field(self, state: State, item_id: str, text: str, old: str, new: str) -> None:
        """One field of a chart, which `text` names."""
        if text in ("patient", "lead_in") and not new.strip():
            raise InputError("A chart needs this field. Press Escape to keep it as it was.")
        with self._revising(state, item_id) as revision:
            chart = Chart.in_stem(revision.stem)
            if chart is None or chart.model_dump().get(text) != old:
                raise InputError(_CHANGED_MEANWHILE)
            words = re.sub(r"\n\s*\n", "\n", new.strip())  # a blank line comes before the lead-in
            revision.stem = chart.but(**{text: words}).stem(language_of(revision.stem))

    def edit_statement(self, state: State, item_id: str, old: str, new: str) -> None:
        """In the sheet on a variant's key. Empty words remove the statement."""
        self._studio.turns.require_idle(state["thread"])
        item = self._studio.item(item_id)
        *others, sheet = sheets_of(item) or [Sheet(answer="")]
        if old not in sheet.texts:
            raise InputError(_CHANGED_MEANWHILE)
        own = {"text": " ".join(new.split()), "basis": "writer", "source": None}
        edited = (one.but(**own) if one.text == old else one for one in sheet.statements)
        sheet = sheet.but(statements=tuple(one for one in edited if one.text))
        extra = item.extra | stored([*others, sheet])
        self._studio.workspace.items.put(item.but(extra=extra), "sheet corrected")

    def edit_option(self, state: State, item_id: str, old: str, new: str) -> None:
        """The writer's own rationale stays. A model's was written for other words, and goes."""
        with self._revising(state, item_id) as revision:
            position = _position(revision, old)
            own = revision.options[position].origin == WRITER
            (revision.reword if own else revision.replace)(position, new.strip())

    def edit_rationale(self, state: State, item_id: str, text: str, old: str, new: str) -> None:
        with self._revising(state, item_id) as revision:
            position = _position(revision, text)
            if revision.options[position].rationale != old:
                raise InputError(_CHANGED_MEANWHILE)
            revision.options[position] = revision.options[position].but(rationale=new.strip())

    def add_option(self, state: State, item_id: str, old: str, new: str) -> None:
        with self._revising(state, item_id) as revision:
            revision.add(new.strip(), is_key=not revision.options)

    def drop_option(self, state: State, item_id: str, text: str) -> None:
        with self._revising(state, item_id) as revision:
            revision.drop(_position(revision, text))

    def choose_key(self, state: State, item_id: str, text: str) -> None:
        """A single key moves. Where there are several, the click adds or removes one."""
        with self._revising(state, item_id) as revision:
            chosen, several = _position(revision, text), len(revision.original.keys) > 1
            for position, option in revision.options.items():
                is_key = (position == chosen) != (several and option.is_key)
                revision.options[position] = option.but(is_key=is_key)

    def toggle(self, state: State, item_id: str, text: str) -> None:
        with self._revising(state, item_id) as revision:
            if (position := revision.position_of(text)) is None:
                revision.tick(_candidate(revision, text))
            else:
                revision.untick(position)

    def drop_candidate(self, state: State, item_id: str, text: str) -> None:
        with self._revising(state, item_id) as revision:
            revision.drop_candidate(_candidate(revision, text))

    def take_back(self, state: State, item_id: str, text: str) -> None:
        with self._revising(state, item_id) as revision:
            revision.take_back(_candidate(revision, text))

    @contextmanager
    def _revising(self, state: State, item_id: str) -> Iterator[Revision]:
        self._studio.turns.require_idle(state["thread"])
        with revising(self._studio.workspace, item_id) as revision:
            yield revision


def _position(revision: Revision, text: str) -> int:
    for position, option in revision.options.items():
        if option.text == text:
            return position
    raise InputError(_CHANGED_MEANWHILE)


def _candidate(revision: Revision, text: str) -> Candidate:
    if candidate := revision.candidate(text):
        return candidate
    raise InputError(_CHANGED_MEANWHILE)
