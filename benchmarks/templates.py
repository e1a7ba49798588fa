"""Are 10,000 variants right, and how long does the whole command take?

python -m benchmarks.templates

Each answer is worked out again in exact or 50-digit arithmetic, from the numbers printed in the
stem, by a function that shares no code with the evaluator.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from decimal import Decimal, getcontext
from pathlib import Path
from typing import Any

COUNT = 10_000
_RUNS = 3
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_NUMBER = re.compile(r"(-?\d+(?:\.\d+)?)(?: × 10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?")

TEMPLATES: dict[str, tuple[str, Callable[..., Decimal]]] = {
    "root, with a named mistake": (
        """
text: A ball is thrown down at {{u}} m/s from {{h}} m. Taking g = 9.8 m/s², how fast does it land?
rules:
  u: {type: decimal, min: 1, max: 20}
  h: {type: int, min: 5, max: 80}
answer: (u^2 + 2 * 9.8 * {{h}}) ** 0.5
unit: m/s
explanation: $$v = \\sqrt{ {{u}}^2 + 2 g {{h}} }$$, which is {{answer}} m/s.
mistakes:
  forgot the square root: u^2 + 2 * 9.8 * h
""",
        lambda u, h, g: (u * u + 2 * g * h).sqrt(),
    ),
    "negative values and a constraint": (
        """
text: A cart goes from {{u}} m/s to {{v}} m/s over a displacement of {{s}} m. Find its acceleration.
rules:
  u: {type: int, min: -20, max: 20}
  v: {type: int, min: -20, max: 20}
  s: {type: step, min: -30, max: 30, step: 2.5}
constraints: [abs(u) != abs(v)]
answer: ({{v}}**2 - {{u}}**2) / (2 * s)
unit: m/s²
figures: 3
""",
        lambda u, v, s: (v * v - u * u) / (2 * s),
    ),
    "tiny numbers and a derived value": (
        """
text: A charge of {{q}} C crosses {{d}} mm in a field of {{E}} V/m. How much work is done on it?
rules:
  q: {type: choice, values: [1.6e-19, 3.2e-19, 4.8e-19]}
  d: {type: int, min: 3, max: 90}
  V: {type: int, min: 100, max: 900}
  E: {formula: V / d * 1000, figures: 4}
answer: q * E * d / 1000
unit: J
figures: 2
""",
        lambda q, d, field: q * field * d / 1000,
    ),
}


def numbers_in(text: str) -> list[Decimal]:
    found = _NUMBER.findall(text)
    return [Decimal(digits).scaleb(int(power.translate(_RAISED) or 0)) for digits, power in found]


def is_right(row: dict[str, Any], solve: Callable[..., Decimal]) -> bool:
    truth = solve(*numbers_in(row["stem"]))
    key, *others = (numbers_in(text)[0] for text in (*row["keys"], *row["distractors"]))
    half_a_digit = Decimal(5).scaleb(int(key.as_tuple().exponent) - 1)
    return (
        abs(Decimal(row["answer"]) - truth) <= abs(truth) * Decimal("1e-10")
        and abs(key - truth) <= min(half_a_digit, abs(truth) / 20)
        and len({key, *others}) == 4
    )


def main() -> None:
    getcontext().prec = 50
    with tempfile.TemporaryDirectory() as folder:
        for name, (source, solve) in TEMPLATES.items():
            (file := Path(folder, "template.yaml")).write_text(source, "utf-8")
            program = [str(Path(sys.executable).with_name("itemwright")), "--home", folder]
            seconds = []
            for _ in range(_RUNS):
                start = time.perf_counter()
                command = [*program, "variants", str(file), "-n", str(COUNT), "--json"]
                printed = subprocess.run(command, capture_output=True, check=True).stdout
                seconds.append(time.perf_counter() - start)
            rows = [json.loads(line) for line in printed.splitlines()]
            ranks = Counter(row["key_index"] for row in rows)
            print(
                f"{name}: {len({row['stem'] for row in rows}):,} different, "
                f"{sum(not is_right(row, solve) for row in rows)} wrong, "
                f"key ranks {[ranks[rank] for rank in range(4)]}, "
                f"{statistics.median(seconds):.2f} s (median of {_RUNS})"
            )


if __name__ == "__main__":
    main()
