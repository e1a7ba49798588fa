"""Variants of a template: different from each other, and the same for the same seed."""

import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from knowledge.errors import InputError
from knowledge.language import Phrase, language_of
from tools.templates.arithmetic import CONSTANTS
from tools.templates.figures import exact
from tools.templates.formulas import Formula, NoValueError
from tools.templates.mistakes import usual_mistakes
from tools.templates.options import Choice, OptionMaker, Shown, is_plausible
from tools.templates.template import Template

MOST_VARIANTS = 100_000
_PATIENCE = 20_000  # draws in a row that give nothing new

_FEWER = Phrase(
    en="The ranges allow only {made:,} different variants, not {count:,}. Widen one for more.",
    ja="この範囲で作れる異なる問題は{made:,}問だけです（依頼は{count:,}問）。範囲を広げてください。",
    zh="按这些范围只能生成{made:,}道不同的题（要求{count:,}道）。请放宽范围。",
)
_GAVE_UP = Phrase(
    en="Only {made:,} of {count:,} variants were found: {tries:,} draws in a row gave no new one.",
    ja="{count:,}問のうち{made:,}問しか見つかりません。{tries:,}回続けて新しい問題が出ませんでした。",
    zh="{count:,}道题中只找到{made:,}道：连续{tries:,}次抽取都没有得到新题。",
)


@dataclass(slots=True)
class Variant:
    stem: str
    shown: dict[str, str]  # each variable as it is printed
    values: dict[str, float]
    answer: float
    key: Shown
    options: list[Choice]
    tolerance: float  # round the key as it is shown


class _RedrawError(Exception):
    """The message names the rule at fault."""


class Drawing:
    def __init__(self, template: Template, seed: int = 0) -> None:
        self.template = template
        self.faults: Counter[str] = Counter()
        self.draws = 0
        self.combinations = math.prod(rule.size for rule in template.drawn)
        # With the seed alone, the first variant of every template would have the same key letter.
        self._seed = f"{seed} {template.text.source}"
        self._rules = [(rule.size, lru_cache(4096)(rule.settings)) for rule in template.drawn]
        self._options = OptionMaker(
            template.precision, template.unit, template.fields.options, self._seed
        )
        language = language_of(template.text.source)
        self._usual = [] if template.mistakes else usual_mistakes(template.answer, language)
        asks_chance = re.search(r"(?i)probabilit|確率|概率", template.text.source)
        self._top = {"%": 100, "°": 90, "": 1 if asks_chance else 0}.get(template.unit, 0)

    def take(self, count: int) -> list[Variant]:
        if count > MOST_VARIANTS:
            raise InputError(f"The limit is {MOST_VARIANTS:,} variants at a time.")
        return list(islice(self, count))

    def shortfall(self, made: int, count: int) -> Phrase:
        """Why there are fewer than were asked for, with the numbers filled in."""
        phrase = _FEWER if self.draws == self.combinations else _GAVE_UP
        numbers = {"made": made, "count": count, "tries": _PATIENCE}
        return Phrase(phrase("en", **numbers), phrase("ja", **numbers), phrase("zh", **numbers))

    def __iter__(self) -> Iterator[Variant]:
        keys: dict[str, str] = {}
        idle = 0
        for index in _shuffled(self.combinations, random.Random(f"{self._seed} values")):
            if (idle := idle + 1) > _PATIENCE:
                break
            self.draws += 1
            try:
                variant = self._variant(index, keys)
            except _RedrawError as fault:
                self.faults[str(fault)] += 1
                continue
            if variant:
                keys[variant.stem], idle = variant.key.text, 0
                yield variant
        if not keys:
            causes = " ".join(f"{cause} ({n:,})." for cause, n in self.faults.most_common(3))
            raise InputError(f"No variant could be made in {self.draws:,} draws. {causes}")

    def _variant(self, index: int, keys: dict[str, str]) -> Variant | None:
        template = self.template
        shown, values = self._variables(index)
        # A constraint such as t != 0 is there to keep the answer from being tried.
        for constraint in template.constraints:
            if "answer" not in constraint.names:
                _require(constraint, values)
        answer = values["answer"] = float(exact(_value(template.answer, values, "The answer")))
        for constraint in template.constraints:
            if "answer" in constraint.names:
                _require(constraint, values)
        key, stem = self._options.show(answer), template.text.filled(shown)
        if answer and not key.value and template.precision.decimals:
            raise _RedrawError("The answer rounds to zero")
        if stem in keys:
            if keys[stem] != key.text:
                raise InputError("Two variants would have the same text but different answers.")
            return None
        shown["answer"] = key.number
        tolerance = template.tolerance(answer, key.value)
        top = self._top if answer <= self._top > 0 else math.inf
        mistakes = self._mistakes(values, key, tolerance, top)
        options = self._options.around(key, mistakes, top)
        if len(options) < template.fields.options:
            raise _RedrawError("The options cannot all differ at this precision")
        return Variant(stem, shown, values, answer, key, options, tolerance)

    def _variables(self, index: int) -> tuple[dict[str, str], dict[str, float]]:
        shown, values = {}, dict(CONSTANTS)
        for size, settings in self._rules:
            index, place = divmod(index, size)
            for name, text, number in settings(place):
                shown[name] = text
                if number is not None:
                    values[name] = number
        for rule in self.template.derived:
            value = _value(rule.formula, values, f'The rule "{rule.name}"')
            rounded = rule.precision.rounded(value)
            shown[rule.name] = rule.precision.printed(rounded)
            # The examinee works from the number in the text.
            values[rule.name] = float(rounded) if rule.name in self.template.text.names else value
        return shown, values

    def _mistakes(
        self, values: dict[str, float], key: Shown, tolerance: float, top: float
    ) -> list[tuple[str, float]]:
        found, answer = [], values["answer"]
        for name, formula in self.template.mistakes.items():
            wrong = _value(formula, values, f'The mistake "{name}"')
            shown = self._options.show(wrong)
            marked_right = (
                self.template.fields.kind == "numeric" and abs(wrong - answer) <= tolerance
            )
            if shown.value == key.value or marked_right:
                raise _RedrawError(f'The mistake "{name}" gives the right answer')
            if shown.value or not wrong:
                found.append((name, wrong))
        for name, formula, farthest in self._usual:
            try:
                wrong = formula(values)
            except NoValueError:
                continue
            apart = abs(wrong - answer) > 2 * tolerance
            if (
                apart
                and is_plausible(wrong, answer, top, farthest)
                and self._options.show(wrong).value
            ):
                found.append((name, wrong))
        return found


def _value(formula: Formula, values: dict[str, float], part: str) -> float:
    try:
        return formula(values)
    except NoValueError as error:
        raise _RedrawError(f"{part}, {_written(formula)}, {error}") from None


def _require(constraint: Formula, values: dict[str, float]) -> None:
    if not _value(constraint, values, "The constraint"):
        raise _RedrawError(f"The constraint {_written(constraint)} is not met")


_written = lru_cache(maxsize=256)(Formula.__str__)


def _shuffled(size: int, chance: random.Random) -> Iterator[int]:
    """Fisher and Yates's shuffle of range(size), holding only the places that it has touched."""
    moved: dict[int, int] = {}
    for place in range(size):
        other = chance.randrange(place, size)
        yield moved.get(other, other)
        moved[other] = moved.pop(place, place)
