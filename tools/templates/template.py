"""A template that has been checked as a whole and is ready to draw from."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from graphlib import CycleError, TopologicalSorter

from knowledge.errors import InputError
from tools.templates.arithmetic import CONSTANTS
from tools.templates.figures import Precision, last_place
from tools.templates.filling import PLACEHOLDER, Text
from tools.templates.formulas import Formula, number_in, parsed
from tools.templates.rules import Choice, Derived, Range, rule_from
from tools.templates.schema import as_yaml, fields_in, mapping_in

_TOLERANCE = re.compile(r"±?\s*(\d{1,12}(?:\.\d+)?(?:[eE]-?\d{1,2})?)\s*(%?)")
_DEGREES = r"\s*(?:[°º](?!\s?[CF]\b)|deg(?:rees?)?\b(?! [CF])|度)"


class Template:
    def __init__(self, source: str) -> None:
        self.source = source
        self.fields = fields = fields_in(source)
        self.unit = fields.unit
        self.precision = Precision(fields.figures, fields.decimals)
        if fields.figures and fields.decimals is not None:
            raise InputError("The template gives both figures and decimals. Keep one.")
        self._read_rules()
        self.text = self._text("The text", fields.text.strip(), self.names)
        known = self.names | {"answer"}
        self.explanation = self._text("The explanation", fields.explanation.strip(), known)
        self.answer = self._formula("The answer", fields.answer)
        self.constraints = [self._constraint(one) for one in fields.constraints]
        self.mistakes = {
            name: self._formula(f'The mistake "{name}"', formula, "answer")
            for name, formula in fields.mistakes.items()
        }
        tolerance = _TOLERANCE.fullmatch(fields.tolerance or "1%")
        if not tolerance:
            raise InputError("The tolerance must be a number or a percentage, such as 0.1 or 2%.")
        self._tolerance, self._relative = float(tolerance[1]), bool(tolerance[2])
        self._require_solvable()

    def tolerance(self, answer: float, key: Decimal) -> float:
        """Round the key as it is shown, and always wide enough to take in the exact answer."""
        given = abs(answer) * self._tolerance / 100 if self._relative else self._tolerance
        return given if float(key) == answer else max(given, 10.0 ** last_place(key) / 2)

    def but(self, **changes: object) -> "Template":
        given = {name.lower(): value for name, value in mapping_in(self.source).items()}
        return Template(as_yaml(given | changes))

    def _read_rules(self) -> None:
        self.drawn: list[Range | Choice] = []
        self.units: dict[str, str] = {}
        self._words: set[str] = set()
        derived: dict[str, Derived] = {}
        names: list[str] = []
        for written, given in (*self.fields.rules.items(), *self.fields.derived.items()):
            name = written.replace("lambda", "λ")
            with _about(f'The rule "{written}"'):
                rule = rule_from(name, given)
            self.units[name] = given.unit
            if isinstance(rule, Derived):
                derived[name] = rule
                names.append(name)
            else:
                self.drawn.append(rule)
                names += [setting.name for setting in rule.settings(0)]
            if isinstance(rule, Choice):
                self._words |= {s.name for row in rule.rows for s in row if s.value is None}
        for name in names:
            if name == "answer" or not name.isidentifier() or names.count(name) > 1:
                raise InputError(f'"{name}" cannot name a variable: it is taken, or not one word.')
        self.names = frozenset(names)
        for name, one in derived.items():
            self._check(f'The rule "{name}"', one.formula)
        try:
            order = TopologicalSorter({name: one.formula.names for name, one in derived.items()})
            self.derived = [derived[name] for name in order.static_order() if name in derived]
        except CycleError as error:
            raise InputError(f"These rules need each other: {', '.join(error.args[1])}.") from None

    def _text(self, part: str, source: str, known: frozenset[str]) -> Text:
        text = Text(source)
        if unknown := sorted(text.names - known):
            raise InputError(f"{part} has {{{{{unknown[0]}}}}}, but no rule gives that variable.")
        prose = re.sub(r"(?s)\$\$.+?\$\$|\\\(.+?\\\)", "", PLACEHOLDER.sub("", source))
        if broken := re.search(r"\{\{.{0,30}", prose):
            raise InputError(
                f'{part} has "{broken[0]}". Only a name goes in {{{{ }}}}; make a derived rule.'
            )
        if re.search(r"[\x00-\x08\x0b-\x1f]|\t(?:imes|ext|heta|an|au)", source):
            raise InputError(f"{part} has lost a backslash. Use 'single quotes' round LaTeX.")
        return text

    def _formula(self, part: str, source: str, *also: str) -> Formula:
        with _about(part):
            formula = parsed(source)
        self._check(part, formula, *also)
        return formula

    def _constraint(self, source: str) -> Formula:
        formula = self._formula(f'The constraint "{source}"', source, "answer")
        if not any(isinstance(node, ast.Compare) for node in ast.walk(formula.tree)):
            raise InputError(f'The constraint "{source}" compares nothing. Write, say, v > u.')
        return formula

    def _check(self, part: str, formula: Formula, *also: str) -> None:
        if unknown := sorted(formula.names - self.names - {*CONSTANTS, *also}):
            raise InputError(f'{part} uses "{unknown[0]}", but no rule gives that variable.')
        if words := sorted(formula.names & self._words):
            raise InputError(f'{part} uses "{words[0]}", which is not always a number.')
        if not part.startswith("The mistake") and (angle := self._unconverted_angle(formula)):
            raise InputError(f"{part} takes {angle} as radians. Write radians({angle}).")

    def _unconverted_angle(self, formula: Formula) -> str:
        for node in ast.walk(formula.tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("sin", "cos", "tan"):
                angle = Formula(node.args[0])
                converted = re.search(r"radians|\bpi\b|\b180\b|57\.|0\.017", str(angle))
                large = (number_in(angle.tree) or 0) > 7
                if not converted and (large or any(map(self._in_degrees, angle.names))):
                    return str(angle)
        return ""

    def _in_degrees(self, name: str) -> bool:
        in_text = re.search(rf"\{{\{{\s*{name}\s*\}}\}}{_DEGREES}", self.fields.text)
        return bool(in_text or re.match(_DEGREES, self.units.get(name, "")))

    def _require_solvable(self) -> None:
        """An examinee must be shown whatever changes the answer."""
        shown, needed = set(self.text.names), set(self.answer.names)
        for rule in reversed(self.derived):
            for names in (shown, needed):
                names |= rule.formula.names if rule.name in names else set()
        for drawn in self.drawn:
            sets = {setting.name for setting in drawn.settings(0)}
            if drawn.size > 1 and sets & needed and not sets & shown:
                raise InputError(f'The answer depends on "{drawn.name}", which the text lacks.')


@contextmanager
def _about(part: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{part}: {error}") from None
