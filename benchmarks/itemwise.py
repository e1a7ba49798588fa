"""F1 and time beside the itemwise package, on the same 20 items and the same model.

python -m benchmarks.itemwise PYTHON RESULTS

PYTHON is the interpreter of an environment that holds itemwise, which needs Python 3.12. The model
is the one in Itemwright's settings. RESULTS gains a line an item, so a stopped run carries on.
"""

import argparse
import json
import subprocess
import time
from pathlib import Path
from typing import Any

from agent.assistant import Assistant
from agent.flows.review_findings import ask_model, standing_review
from agent.model.download import model_file
from agent.model.embedded import embedded_server
from benchmarks.data import read_rows
from benchmarks.flaws import DECIDED_BY_RULES, Row, labelled_rows, labels_flagged, pooled_f1
from benchmarks.review_data import item_of
from knowledge.settings import Settings, load_settings
from knowledge.workspace import Workspace
from tools.guidelines import warm_up

_ITEMS = 20
# itemwise is asked for only its rules that match our labels. It has none for vague terms.
_THEIR_RULES = {
    2: "avoid_k_type", 19: "no_fill_in_blank", 22: "avoid_negatives", 25: "ordered_options",
    28: "equal_length_options", 29: "no_all_of_the_above", 30: "no_none_of_the_above",
    33: "avoid_repetition", 35: "no_absolute_terms",
}  # fmt: skip
_MOST_TOKENS = 1500  # three times a full reply; a small model may never stop
_CALL = """
import json, sys, time, itemwise, openai
arguments, started = json.load(sys.stdin), time.perf_counter()
try:
    result = itemwise.evaluate(**arguments)
    found = {"broken": [rule.rule_id for rule in result.violations]}
    found["usage"] = result.usage and result.usage.model_dump()
except ValueError as error:
    found = {"broken": [], "error": str(error)}
print(json.dumps(found | {"seconds": time.perf_counter() - started}))
"""


def chosen_rows() -> list[Row]:
    """The first items of the reporting part on which people judged all ten flaws."""
    judged = (r for r in labelled_rows("report") if DECIDED_BY_RULES.keys() <= r["labels"].keys())
    return list(judged)[:_ITEMS]


def connection(settings: Settings) -> dict[str, str]:
    if settings.base_url:
        key = settings.api_key.get_secret_value() or "none"
        return {"base_url": settings.base_url, "api_key": key, "model": settings.model}
    server = embedded_server(model_file(settings.model, settings.home, print))
    return {"base_url": server.base_url, "api_key": server.api_key, "model": "embedded"}


def theirs(python: Path, settings: Settings, row: Row) -> dict[str, Any]:
    options = [option.text for option in item_of(row).options]
    item = {"stem": row["stem"], "options": options, "correct": row["key_index"]}
    asked = {"item": item, "rules": list(_THEIR_RULES), "max_tokens": _MOST_TOKENS, "seed": 0}
    arguments = json.dumps(asked | connection(settings))
    command = [str(python), "-I", "-c", _CALL]
    done = subprocess.run(command, input=arguments, text=True, stdout=subprocess.PIPE, check=True)
    found = json.loads(done.stdout)
    return found | {"flagged": [_THEIR_RULES[n] for n in found["broken"] if n in _THEIR_RULES]}


def ours(assistant: Assistant, row: Row) -> dict[str, Any]:
    turn, item, started = assistant.new_turn(lambda step: None), item_of(row), time.perf_counter()
    ask_model(turn, turn.load_guidelines(), item)
    rules = [finding.rule for finding in standing_review(turn, item).findings]
    return {"flagged": sorted(labels_flagged(rules)), "seconds": time.perf_counter() - started}


def report(rows: list[Row], results: list[dict[str, Any]]) -> None:
    failed = sum("error" in result["itemwise"] for result in results)
    print(f"{len(rows)} items; itemwise could not read the model's reply for {failed}")
    for tool in ("itemwright", "itemwise"):
        flagged = [set(result[tool]["flagged"]) for result in results]
        seconds = sum(result[tool]["seconds"] for result in results) / len(results)
        f1 = pooled_f1(rows, flagged, _THEIR_RULES.values())
        print(f"{tool}: F1 {f1}, {seconds:.3f} s an item")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path)
    parser.add_argument("results", type=Path)
    arguments = parser.parse_args()
    settings, rows, file = load_settings(), chosen_rows(), arguments.results
    file.touch()
    assistant = Assistant(Workspace(settings))
    # Loading and the once-only check-up are outside both tools' times.
    warm_up()
    assistant.new_turn(lambda step: None).model.abilities()
    for row in rows[len(read_rows(file)) :]:
        result = {"id": row["id"], "itemwright": ours(assistant, row)}
        result["itemwise"] = theirs(arguments.python, settings, row)
        with file.open("a", encoding="utf-8") as lines:
            lines.write(f"{json.dumps(result)}\n")
        print(f"{row['id']}: itemwise took {result['itemwise']['seconds']:.0f} s", flush=True)
    report(rows, read_rows(file))


if __name__ == "__main__":
    main()
