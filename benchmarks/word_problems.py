"""How often the first formula proposed for a plain problem is the right one.

python -m benchmarks.word_problems [--model] [--show] [SET ...]
"""

import argparse
import math
import random
import re
import statistics
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import Any

from agent.flows.variants.formula_finding import formulas_for
from benchmarks.data import SHARED, read_rows
from tools.metrics.intervals import wilson
from tools.templates.problems import Problem, answer_in, answer_to_part, parts_of
from tools.templates.proposing import Proposal, proposals

Case = tuple[str, str, str]  # the problem, its answer, and a formula in its own numbers

_CASES = Path(__file__).with_name("word_problems_cases")
_LITERAL = re.compile(r"(?<![a-z\d])(\d+\.?\d*(?:e-?\d+)?)")
_MATHS = {"__builtins__": {}, "round": lambda value, places: value, "abs": abs, **vars(math)}


def cases(name: str) -> Iterator[Case]:
    if name == "shared":
        for row in read_rows(SHARED / "cases/word_problems.jsonl"):
            yield row["text"], f"{row['answer']} {row['unit']}", row["formula"]
        return
    lines = (_CASES / f"{name}.txt").read_text("utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if not line.startswith("#")]
    if not name.startswith("kinematics"):
        yield from ((text, answer, formula) for text, answer, formula in rows)
        return
    book = {row["id"]: row for row in read_rows(SHARED / "data/kinematics/openstax_problems.jsonl")}
    for problem_id, part, formula in rows:
        text, answer = book[problem_id]["problem"], book[problem_id]["answer"]
        if part != "-":
            text, answer = parts_of(text)[part], answer_to_part(answer, part)
        yield text, answer, formula


def is_right(proposal: Proposal, reference: str) -> bool:
    """Whether both change alike when every quantity that is not a constant changes.

    A number in the reference may be a quantity or, like the 2 of 2gh, equal one by chance, so each
    reading that uses all the quantities which it mentions is tried.
    """
    pieces = _LITERAL.split(reference)
    varied = {one.name: abs(one.value) for one in proposal.quantities if not one.fixed}
    meanings = [[*(n for n, v in varied.items() if v == float(p)), None] for p in pieces[1::2]]
    mentioned = {varied[name] for names in meanings for name in names if name}
    chance = random.Random(0)
    # The template keeps a repeated quantity equal to its first mention.
    said = {q.name: (q.number, q.unit) for q in proposal.quantities}
    trials = [{one: chance.uniform(0.93, 1.07) for one in said.values()} for _ in range(6)]

    def agrees(reading: tuple[str | None, ...], trial: dict[Any, float]) -> bool:
        changed = list(pieces)
        for at, name in enumerate(reading):
            if name:
                changed[2 * at + 1] = repr(varied[name] * trial[said[name]])
        values = {n: v * (trial[said[n]] if n in varied else 1) for n, v in proposal.values.items()}
        wanted = eval("".join(changed), _MATHS)  # our own reference formulas, not the product's
        return isinstance(wanted, int | float) and math.isclose(
            proposal.formula.at(values), wanted, rel_tol=0.004
        )

    return any(
        {varied[name] for name in reading if name} == mentioned
        and all(agrees(reading, trial) for trial in trials)
        for reading in product(*meanings)
    )


def report(name: str, propose: Callable[[Problem], list[Proposal]], show: bool) -> None:
    right = wrong = 0
    seconds = []
    for text, answer, reference in cases(name):
        start = time.process_time()
        problem = Problem(text, answer_in(answer))
        first = next(iter(propose(problem)), None)
        seconds.append(time.process_time() - start)
        good = bool(first and is_right(first, reference))
        right, wrong = right + good, wrong + bool(first and not good)
        if show and (not good or (first and first.origin == "model")):
            found = first and f"{first.formula} ({first.origin}, {first.cost:.1f})"
            given = ", ".join(f"{q.name}={q.number} {q.unit_text}" for q in problem.quantities)
            print(
                f"  {'right' if good else 'MISS'}: {text[-150:]}\n"
                f"    {given}; {reference} -> {found}"
            )
    print(
        f"{name}: {right} of {len(seconds)} right, {wilson(right, len(seconds))}; {wrong} wrong; "
        f"median {statistics.median(seconds):.2f} CPU s, longest {max(seconds):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["held_out", "kinematics", "kinematics_parts"])
    parser.add_argument("--model", action="store_true", help="Ask the model where code is unsure.")
    parser.add_argument("--show", action="store_true", help="Print the misses.")
    options = parser.parse_args()
    propose = _with_model() if options.model else proposals
    for name in options.sets:
        report(name, propose, options.show)


def _with_model() -> Callable[[Problem], list[Proposal]]:
    from agent.assistant import Assistant
    from benchmarks.cached_model import CachedModel
    from knowledge.settings import load_settings
    from knowledge.workspace import Workspace

    assistant = Assistant(Workspace(settings := load_settings()))
    turn = assistant.new_turn(lambda step: None)
    turn.model = CachedModel(assistant.endpoint, settings.home / "benchmark-replies")
    return lambda problem: formulas_for(turn, problem)


if __name__ == "__main__":
    main()
