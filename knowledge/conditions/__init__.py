"""Built-in notes on common conditions. A model wrote them, and no physician has checked them.

Each line of notes/*.txt has the fields of `Condition`, between bars. The patient is an age and a
sex, such as "61 M" or "5w F"; "!" marks a condition of that sex alone.
"""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_UNITS = {"": ("year", 1), "m": ("month", 12), "w": ("week", 52), "d": ("day", 365)}


@dataclass(frozen=True)
class Condition:
    system: str
    age: float  # of a typical patient, in years
    patient: str
    only_sex: str  # "M", "F" or neither
    complaint: str
    history: str
    examination: str
    tests: str
    # By the kind of question. The first of each is our wording, and the rest are also right.
    answers: dict[str, tuple[str, ...]]

    @property
    def name(self) -> str:
        return self.answers["diagnosis"][0]


@cache
def conditions() -> tuple[Condition, ...]:
    files = sorted(Path(__file__).with_name("notes").glob("*.txt"))
    return tuple(
        _condition(file.stem, line)
        for file in files
        for line in file.read_text(encoding="utf-8").splitlines()
    )


def _condition(system: str, line: str) -> Condition:
    names, who, complaint, history, examination, tests, *rest = map(str.strip, line.split("|"))
    kinds = ("diagnosis", "treatment", "test", "cause", "complication")
    answers = {
        kind: tuple(filter(None, listed.split("; ")))
        for kind, listed in zip(kinds, (names, *rest), strict=True)
    }
    number, letter, sex, only = re.findall(r"(\d+)([mwd]?) ([MF])(!?)", who)[0]
    unit, in_a_year = _UNITS[letter]
    age = int(number) / in_a_year
    noun = (("woman", "man") if age >= 18 else ("girl", "boy"))[sex == "M"]
    patient = f"{number}-{unit}-old {noun}"
    return Condition(
        system, age, patient, only and sex, complaint, history, examination, tests, answers
    )
