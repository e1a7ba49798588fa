"""Small and large inputs, from public data and from text written for this benchmark."""

import json
from pathlib import Path

from benchmarks.clinical import vignettes
from benchmarks.data import SHARED, read_rows
from tools.formats.rows import item_to_row
from tools.formats.typed import item_as_text

RESPONSES = SHARED / "data/responses"
PROBLEM = "A tram moves at 8 m/s for 45 s. How far does it travel?"
CHINESE_CHAPTER = SHARED / "data/textbooks/hello_algo_zh/hashing__hash_collision.md"
FLAWED = """Which of these is not a noble gas?
A. Neon
B. Nitrogen, which makes up most of the air that we breathe
C. Argon
D. All of the above
Answer: B"""
TEMPLATE = """text: A {{m}} kg crate is lifted {{h}} m. Taking g = 9.8 m/s², how much work is done?
rules:
  m: {type: int, min: 2, max: 400}
  h: {type: int, min: 2, max: 90}
answer: m * 9.8 * h
unit: J
"""


def pasted_vignette(number: int) -> str:
    """Counted from the end, since the quality benchmark takes the first."""
    return item_as_text(vignettes()[-number])


def write_inputs(folder: Path) -> None:
    items = read_rows(SHARED / "data/items/medmcqa.jsonl")
    sections = read_rows(SHARED / "data/textbooks/anatomy_sections.jsonl")
    cases = sorted(vignettes()[-60:], key=lambda one: len(one.stem))
    rows = {
        "item": read_rows(SHARED / "data/items/sciq.jsonl")[-20:-19],
        "ten": items[-10:],
        "many": items[:2000],
        "short_case": [item_to_row(cases[5])],
        "long_case": [item_to_row(cases[-2])],
        "problem": [{"stem": PROBLEM, "key": "360 m"}],
    }
    for name, some in rows.items():
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, some)))
    for name, count in (("section", 1), ("book", 40)):
        text = "\n\n".join(one["text"] for one in sections[-count:])
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    (folder / "crate.yaml").write_text(TEMPLATE, encoding="utf-8")
