"""An item while one message's edits are made to it. Nothing is stored until all succeed."""

from collections.abc import Sequence
from typing import NoReturn

from knowledge.errors import InputError
from knowledge.items import WRITER, Candidate, Item, Option
from knowledge.language import Language, Phrase, comparable
from tools.editing import replies
from tools.editing.references import letter


class UnclearEditError(InputError):
    """Code cannot tell what to change."""


class Revision:
    """Options are held by their position before the message, which is what its letters mean."""

    def __init__(self, item: Item, pool: Sequence[Candidate], language: Language) -> None:
        self.original = item
        self.language: Language = language
        self.stem = item.stem
        self.stem_origin = item.stem_origin
        self.options = dict(enumerate(item.options))
        self.pool = list(pool)
        self.shown = [candidate for candidate in pool if candidate.state == "shown"]
        self.pool_states: dict[str, str] = {}
        self.notes: list[str] = []
        self.took_candidates = False
        self.ordered_by_writer = False

    @property
    def item(self) -> Item:
        options = tuple(self.options.values())
        return self.original.but(stem=self.stem, stem_origin=self.stem_origin, options=options)

    def note(self, phrase: Phrase, **values: object) -> None:
        self.notes.append(phrase(self.language, **values))

    def refuse(self, phrase: Phrase, **values: object) -> NoReturn:
        raise InputError(phrase(self.language, **values))

    def give_up(self) -> NoReturn:
        raise UnclearEditError(replies.UNCLEAR(self.language))

    def position_of(self, text: str) -> int | None:
        wanted = comparable(text)
        return next(
            (at for at, one in self.options.items() if comparable(one.text) == wanted), None
        )

    def candidate(self, text: str) -> Candidate | None:
        return next((one for one in self.pool if comparable(one.text) == comparable(text)), None)

    def unlocked(self, position: int) -> Option:
        if self.options[position].locked:
            self.refuse(replies.IS_LOCKED, label=letter(position))
        return self.options[position]

    def add(self, text: str, is_key: bool = False) -> None:
        position = max([len(self.original.options) - 1, *self.options]) + 1
        self.options[position] = self._new_option(text, position).but(is_key=is_key)
        self.note(replies.ADDED, text=text)

    def tick(self, candidate: Candidate) -> None:
        if self.position_of(candidate.text) is None:
            self.add(candidate.text)
            self.took_candidates = True

    def untick(self, position: int) -> None:
        self.note(replies.UNTICKED, text=self._remove(position).text)

    def drop(self, position: int) -> None:
        option = self._remove(position)
        self.pool_states[option.text] = "dropped"
        self.note(replies.DROPPED, label=letter(position), text=option.text)

    def drop_candidate(self, candidate: Candidate) -> None:
        if (position := self.position_of(candidate.text)) is not None:
            self.drop(position)
        else:
            self.pool_states[candidate.text] = "dropped"
            self.note(replies.CANDIDATE_DROPPED, text=candidate.text)

    def take_back(self, candidate: Candidate) -> None:
        self.pool_states[candidate.text] = "shown"
        self.note(replies.TAKEN_BACK, text=candidate.text)

    def replace(self, position: int, text: str) -> None:
        """Another option takes the place, so the old one's rationale goes with it."""
        old = self.unlocked(position)
        if comparable(old.text) == comparable(text):
            self.reword(position, text)
            return
        self.options[position] = self._new_option(text, position).but(is_key=old.is_key)
        if not old.is_key:
            self.pool_states[old.text] = "dropped"
        self.note(replies.REPLACED, label=letter(position), old=old.text, new=text)

    def reword(self, position: int, text: str) -> None:
        old = self.unlocked(position)
        self._check_wording(text, position)
        self.options[position] = old.but(text=text)
        if comparable(old.text) != comparable(text) and self.candidate(old.text):
            self.pool_states[old.text] = "dropped"
        self.note(replies.REPLACED, label=letter(position), old=old.text, new=text)

    def reorder(self, positions: Sequence[int]) -> None:
        for before, after in zip(self.options, positions, strict=True):
            if before != after:
                self.unlocked(before)
        self.options = {position: self.options[position] for position in positions}
        self.ordered_by_writer = True
        self.note(replies.REORDERED)

    def check_key_remains(self) -> None:
        """Checked last, since "drop B and make C the key" is sound as a whole."""
        if self.original.keys and not self.item.keys:
            self.refuse(replies.ONLY_KEY, text=self.original.keys[-1])

    def _remove(self, position: int) -> Option:
        self.unlocked(position)
        return self.options.pop(position)

    def _new_option(self, text: str, position: int) -> Option:
        self._check_wording(text, position)
        if not (candidate := self.candidate(text)):
            return Option(text=text)
        if candidate.state != "shown" or candidate.text in self.pool_states:
            self.pool_states[candidate.text] = "shown"
        origin = next(iter(candidate.origins), WRITER)
        return Option(text=text, origin=origin, rationale=candidate.rationale)

    def _check_wording(self, text: str, position: int) -> None:
        if not text.strip():
            self.refuse(replies.EMPTIED)
        # Case is left alone: mW and MW, or Co and CO, are different options.
        for at, option in self.options.items():
            if at != position and _same(option.text, text):
                self.refuse(replies.REPEATED, text=option.text)


def _same(one: str, other: str) -> bool:
    if comparable(one) != comparable(other):
        return False
    return one == other or not any(sign.isupper() for sign in one[1:] + other[1:])
