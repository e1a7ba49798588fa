"""Charts and counterfactuals on MedQA vignettes, beside one direct prompt to the same model.

python -m benchmarks.clinical CACHE_FOLDER [-n 30] [--runs NAME ...]

Each run's items go to CACHE_FOLDER/NAME.jsonl, for reading and for `itemwright divergence`.
"""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from agent.flows.chart.writing import write_chart
from agent.flows.counterfactual.checks import failed_checks
from agent.flows.counterfactual.job import Wishes
from agent.flows.counterfactual.writing import write_variant
from agent.model.chat import Call, Prompt
from agent.turn import Turn
from benchmarks.distractors.banks import EMPTY, turn_with_bank
from benchmarks.distractors.splits import public_items
from knowledge.items import Item
from knowledge.sheets import sheets_of
from tools.clinical.patients import patient_of
from tools.clinical.sorting import case_and_lead_in, chart_of
from tools.distractors.numeric import is_numeric
from tools.formats.rows import item_to_row
from tools.metrics.intervals import wilson
from tools.sentences import sentences

_TUNED_ON = 60
_READ_SINCE = 30  # of the rest; the checks were revised after their variants were read
_DIRECT = (
    "{case}\n\nFor this vignette the answer is “{old}”. Rewrite the vignette with other findings, "
    "so that the answer to “{lead_in}” is “{new}”. Do not name the answer."
)


def vignettes() -> list[Item]:
    items = public_items("medqa")
    random.Random(6).shuffle(items)
    return [one for one in items[_TUNED_ON:] if patient_of(one.stem) and not is_numeric(one)]


def direct(turn: Turn, parent: Item) -> Item:
    """Asked for the key that we chose, and checked against the same sheets."""
    ours = write_variant(turn, parent, Wishes())
    case, lead_in = case_and_lead_in(parent.stem)[0], case_and_lead_in(ours.stem)[1]
    asked = _DIRECT.format(new=ours.keys[0], old=parent.keys[0], case=case, lead_in=lead_in)
    # Without the first words of a vignette, the model answers the question instead.
    call = Call(Prompt("", asked), 60 + len(case) // 4, opening=f"A {patient_of(ours.stem)}")
    told = sentences(turn.model.complete(call)[0].text)
    # Its echoes of the request are no part of the case.
    stem = " ".join(
        [*(one for one in told if one.endswith(".") and "vignette" not in one), lead_in]
    )
    old, new = sheets_of(ours)
    failed = failed_checks(parent.stem, stem, old, new, "en")
    return ours.but(stem=stem, extra={"failed_checks": failed})


RUNS: dict[str, Callable[[Turn, Item], Item]] = {
    "counterfactual": partial(write_variant, wishes=Wishes()),
    "direct": direct,
    "chart": write_chart,
    "no-notes": partial(write_variant, wishes=Wishes(notes=False)),
    "minimal": partial(write_variant, wishes=Wishes(style="minimal")),
    "random": partial(write_variant, wishes=Wishes(exemplars="random")),
    "lowest": partial(write_variant, wishes=Wishes(exemplars="lowest")),
}


def keeps_numbers(vignette: str, chart: str) -> bool:
    before, after = (Counter(re.findall(r"\d+(?:[.,]\d+)*", text)) for text in (vignette, chart))
    return before <= after


def _write(file: Path, items: Sequence[Item]) -> None:
    file.write_text("".join(json.dumps(item_to_row(one)) + "\n" for one in items))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("-n", type=int, default=30)
    parser.add_argument("--runs", nargs="+", default=list(RUNS), choices=list(RUNS))
    arguments = parser.parse_args()
    every = vignettes()
    whole = sum(keeps_numbers(one.stem, chart_of(one.stem).stem("en")) for one in every)
    print(f"sorted with every number kept: {whole} of {len(every)}")
    turn, parents = turn_with_bank(arguments.cache, EMPTY), every[_READ_SINCE:][: arguments.n]
    _write(arguments.cache / "vignettes.jsonl", parents)
    for run in arguments.runs:
        with ThreadPoolExecutor(3) as threads:
            made = list(threads.map(partial(RUNS[run], turn), parents))
        _write(arguments.cache / f"{run}.jsonl", made)
        if run == "chart":
            good = sum(keeps_numbers(a.stem, b.stem) for a, b in zip(parents, made, strict=True))
        else:
            good = sum(not one.extra["failed_checks"] for one in made)
        print(f"{run}: {good} of {len(made)}, {wilson(good, len(made))}", flush=True)


if __name__ == "__main__":
    main()
