"""How many pasted items are parsed exactly: `python -m benchmarks.pasted [--misses]`."""

import argparse
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.data import SHARED, read_rows
from tools.formats.pasted import parse_pasted
from tools.metrics.intervals import wilson

CASES = Path(__file__).with_name("pasted_cases")
_BANKS = ("medqa", "medmcqa", "sciq", "anatomy", "igakuqa", "nursing_ja", "cmmlu")
_ITEMS_A_BANK = 200

_LABELS = ("{A}. ", "{A}) ", "({A}) ", "{a}. ", "{a}) ", "({a}) ", "{n}. ", "({n}) ", "{A}．")
_NUMBERS = ("", "", "7. ", "Q12. ", "Question 3\n")
_ANSWER_LINES = ("Answer: {}", "Correct answer: {}", "Key: {}", "正解：{}", "答案：{}")
_KEY_MARKS = (" *", " (correct)", " ✓")


class Case(NamedTuple):
    text: str
    stem: str
    keys: list[str]
    distractors: list[str]


def marked_cases(path: Path) -> Iterator[Case]:
    """Messages parted by ====, each with its ⟦stem⟧, ⟪keys⟫ and ⟨distractors⟩ bracketed."""
    for marked in path.read_text(encoding="utf-8").removesuffix("\n").split("\n====\n"):
        stem, keys, distractors = (
            re.findall(f"(?s){left}(.*?){right}", marked) for left, right in ("⟦⟧", "⟪⟫", "⟨⟩")
        )
        unwrapped = ([re.sub(r"\n\s*", " ", t) for t in texts] for texts in (keys, distractors))
        yield Case(re.sub("[⟦⟧⟪⟫⟨⟩]", "", marked), "\n".join(stem), *unwrapped)


def laid_out_cases(half: int) -> Iterator[Case]:
    """Public items in seeded layouts, which tries the parser on real stems and options."""
    chance = random.Random(half)
    for bank in _BANKS:
        rows = read_rows(SHARED / "data" / "items" / f"{bank}.jsonl")[half::2]
        for row in chance.sample(rows, min(_ITEMS_A_BANK, len(rows))):
            distractors = [text.strip() for text in row["distractors"]]
            yield _laid_out(row["stem"].strip(), row["key"].strip(), distractors, chance)


def _laid_out(stem: str, key: str, distractors: list[str], chance: random.Random) -> Case:
    at, label = chance.randint(0, len(distractors)), chance.choice(_LABELS)
    options = [*distractors[:at], key, *distractors[at:]]
    labels = [label.format(A=chr(65 + n), a=chr(97 + n), n=n + 1) for n in range(len(options))]
    lines = [label + option for label, option in zip(labels, options, strict=True)]
    shown_by = chance.choice(("line", "line", "mark", "nothing"))
    if shown_by == "line":
        lines.append(chance.choice(_ANSWER_LINES).format(labels[at].strip("().． ")))
    elif shown_by == "mark":
        lines[at] += chance.choice(_KEY_MARKS)
    text = chance.choice(_NUMBERS) + stem + chance.choice(("\n", "\n\n")) + "\n".join(lines)
    if shown_by == "nothing":
        return Case(text, stem, [], options)
    return Case(text, stem, [key], distractors)


def parsed(text: str) -> list[Case]:
    return [Case(text, item.stem, item.keys, item.distractors) for item in parse_pasted(text).items]


def _is_key_of(case: Case, text: str) -> bool:
    """Only the spacing may differ."""
    return text.split() in [key.split() for key in case.keys]


def _sets() -> Iterator[tuple[str, list[Case]]]:
    for path in sorted(CASES.glob("*.txt")):
        yield path.stem, list(marked_cases(path))
    if SHARED.is_dir():
        rows = read_rows(SHARED / "cases" / "pasted.jsonl")
        yield "reference", [Case(*(row[name] for name in Case._fields)) for row in rows]
        yield "public, tuning half", list(laid_out_cases(0))
        yield "public, held-out half", list(laid_out_cases(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="show those of the tuning sets")
    show_misses = parser.parse_args().misses
    for name, cases in _sets():
        misses = [(case, found) for case in cases if (found := parsed(case.text)) != [case]]
        wrong_keys = sum(
            any(not _is_key_of(case, key) for read in found for key in read.keys)
            for case, found in misses
        )
        right = len(cases) - len(misses)
        print(f"{name}: {right}/{len(cases)}, {wilson(right, len(cases))}; {wrong_keys} wrong keys")
        for case, found in misses if show_misses and "held" not in name else ():
            print(f"  {case.text!r}\n    read as {[read[1:] for read in found]}")


if __name__ == "__main__":
    main()
