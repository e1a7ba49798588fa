"""A rubric is a YAML file of questions. This also reads a rater's answer to one."""

import re
from pathlib import Path
from typing import Self

import yaml
from pydantic import ConfigDict, Field, ValidationError, model_validator
from rapidfuzz.distance import OSA

from knowledge.errors import InputError
from knowledge.items import Record
from knowledge.language import comparable
from tools.formats.text import read_text
from tools.statistics.marks import plain

_BUILT_IN = Path(__file__).with_name("rubrics")
_TAKEN = ("code", "stem", "options", "key", "comment")  # a sheet's other headings
_NONE = ("none", "zero", "なし", "无", "没有")
_SHORTEST_MISSPELT = 5  # letters; in a shorter word, one slip may be another word


class Question(Record):
    model_config = ConfigDict(extra="forbid")

    id: str
    text: str
    choices: dict[str, list[str]] = Field(default_factory=dict)  # each with its other spellings
    most_distractors: int = 0  # set instead of `choices`: the answer is a count of distractors
    favourable: list[str] = Field(default_factory=list)
    skips: dict[str, list[str]] = Field(default_factory=dict)  # a choice, and the ids it skips
    guesses_origin: bool = False

    @property
    def is_numeric(self) -> bool:
        return all(choice.isdecimal() for choice in self.choices)

    def hint(self) -> str:
        if self.most_distractors:
            return 'Their letters, or how many, or "none"'
        if self.is_numeric:
            return "\n".join(" = ".join([n, *words[:1]]) for n, words in self.choices.items())
        return " / ".join(self.choices)

    def exact(self, cell: str, distractors: str) -> str | None:
        """`distractors` are the letters that the rater could pick."""
        if self.most_distractors:
            count = _count(cell, distractors)
            most = min(self.most_distractors, len(distractors))
            return str(count) if count is not None and count <= most else None
        return self._spellings().get(_bare(cell))

    def misspelt(self, cell: str) -> str | None:
        typed = _bare(cell)
        near = {
            choice
            for spelling, choice in self._spellings().items()
            if len(spelling) >= _SHORTEST_MISSPELT and OSA.distance(typed, spelling) == 1
            if re.findall(r"\d", typed) == re.findall(r"\d", spelling)
        }
        return near.pop() if len(near) == 1 else None

    def _spellings(self) -> dict[str, str]:
        return {
            _bare(spelling): choice
            for choice, others in self.choices.items()
            for spelling in (choice, *others, *(f"{choice} {other}" for other in others))
        }


class Rubric(Record):
    model_config = ConfigDict(extra="forbid")

    title: str
    questions: list[Question] = Field(min_length=1)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        ids = [question.id for question in self.questions]
        if len({*map(comparable, ids), *_TAKEN}) < len(ids) + len(_TAKEN):
            raise ValueError(f"each question needs an id of its own, not {', '.join(_TAKEN)}")
        for at, one in enumerate(self.questions):
            if bool(one.choices) == bool(one.most_distractors):
                raise ValueError(f"{one.id} needs either choices or most_distractors")
            answers = set(one.choices) or set(map(str, range(one.most_distractors + 1)))
            if not answers >= {*one.favourable, *one.skips}:
                raise ValueError(f"{one.id} names an answer that is not among its choices")
            if not set(ids[at + 1 :]).issuperset(n for ns in one.skips.values() for n in ns):
                raise ValueError(f"{one.id} can skip only questions that follow it")
            if one.guesses_origin and answers != {"person", "computer"}:
                raise ValueError(f"the choices of {one.id} must be person and computer")
        return self


def rubric_names() -> list[str]:
    return sorted(file.stem for file in _BUILT_IN.glob("*.yaml"))


def load_rubric(name: str) -> Rubric:
    """A built-in one's name, or a file."""
    file = _BUILT_IN / f"{name.lower()}.yaml" if name.lower() in rubric_names() else Path(name)
    if not file.is_file():
        raise InputError(f"There is no rubric {name}. Name a file or {', '.join(rubric_names())}.")
    try:
        # The base loader leaves yes, no and 1 as the words that they are here.
        return Rubric.model_validate(yaml.load(read_text(file), yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise InputError(f"{file.name} is not valid YAML: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f", {part}" for part in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(f"{file.name}{place}: {cause}.") from error


def _bare(cell: str) -> str:
    """A question mark stays: "minor?" is no answer yet."""
    return " ".join(re.findall(r"^-|\w+|\?", plain(cell).casefold()))


def _count(cell: str, distractors: str) -> int | None:
    typed = _bare(cell)
    if typed in (*_NONE, "all"):
        return len(distractors) if typed == "all" else 0
    if re.fullmatch("[0-9]{1,3}", typed):
        return int(typed)
    letters = re.sub(r"\bAND\b|[\s,;、/&+・.()]", "", plain(cell))
    sound = letters and set(letters) <= set(distractors)
    return len(letters) if sound and len(set(letters)) == len(letters) else None
