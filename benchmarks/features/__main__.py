"""python -m benchmarks.features FOLDER [--only command|page]

FOLDER gets the inputs, a home, each command's output and a screenshot of each reply.
Set ITEMWRIGHT_MODEL to a GGUF file, or the new home converts the model again.
"""

import argparse
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.features.inputs import (
    CHINESE_CHAPTER,
    FLAWED,
    PROBLEM,
    RESPONSES,
    pasted_vignette,
    write_inputs,
)
from benchmarks.page import running
from tests.ui.page.chromium import launch

_SAT12 = [RESPONSES / "sat12_responses.csv", RESPONSES / "sat12_key.csv"]
COMMANDS = (
    "draft --topic osmosis",
    "distractors item.jsonl",
    "distractors ten.jsonl",
    "chart short_case.jsonl",
    "chart long_case.jsonl",
    "counterfactual short_case.jsonl",
    "counterfactual long_case.jsonl",
    "paraphrase problem.jsonl",
    "cloze section.txt -n 5",
    "cloze book.txt -n 10",
    "variants crate.yaml -n 30",
    "variants crate.yaml -n 10000",
    "review ten.jsonl --rules-only",
    "review many.jsonl --rules-only",
    "score ten.jsonl --reference ten.jsonl",
    "convert ten.jsonl ten.docx",
    "convert many.jsonl many.zip",
    f"analyse {_SAT12[0]} --key {_SAT12[1]} --missing 8",
    "bank import ten.jsonl",
    "bank search fracture",
    "ask help",
)


def time_commands(folder: Path) -> None:
    print("| Command | Seconds | Model calls | Prompt tokens | Reply tokens | Peak MB |")
    variables = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    for number, command in enumerate(COMMANDS):
        program = [sys.executable, "-m", "benchmarks.features.metered", "--home", "home"]
        started = time.perf_counter()
        done = subprocess.run(
            [*program, *shlex.split(command)], cwd=folder, env=variables, capture_output=True
        )
        seconds, said = time.perf_counter() - started, done.stderr.decode()
        (folder / f"command-{number}.txt").write_text(done.stdout.decode() + said)
        failed = " (failed)" if done.returncode else ""
        print(f"| `{command}`{failed} | {seconds:.1f} | {said.splitlines()[-1]} |", flush=True)


def time_page(folder: Path) -> None:
    conversation: list[tuple[str, list[Path]]] = [
        ("Draft an item on insulin.", []),
        ("Five distractors.\nWhich nerve supplies the diaphragm?\nAnswer: Phrenic nerve", []),
        ("Five more", []),
        ("use 1, 2 and 4", []),
        ("drop B", []),
        ("undo", []),
        ("Explain", []),
        ("Review this item", []),
        ("Save it", []),
        ("Find items on nerves", []),
        ("Export to Word", []),
        (f"Make a counterfactual.\n{pasted_vignette(1)}", []),
        (f"Turn this into a chart.\n{pasted_vignette(2)}", []),
        (f"30 versions: {PROBLEM} Answer: 360 m", []),
        ("yes", []),
        ("Reword this", []),
        ("Five fill-in-the-blank questions from this", [folder / "section.txt"]),
        ("Analyse these results", _SAT12),
        ("Which drug reverses an opioid overdose?\nAnswer: Naloxone", []),
        ("harder", []),
        ("only antidotes", []),
        (FLAWED, []),
        ("repair 1", []),
        ("誤答肢を5つ作って。\n胆汁を産生する臓器はどれか。\n正答：肝臓", []),
        ("根据这一章出5道填空题", [CHINESE_CHAPTER]),
        ("导出为Excel", []),
        ("Review these", [folder / "ten.jsonl"]),
    ]
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 860})
        page.set_default_timeout(300_000)
        origins: set[str] = set()
        page.on("request", lambda request: origins.add(urlsplit(request.url).netloc))
        model = os.environ.get("ITEMWRIGHT_MODEL", "")
        with running(page, str(folder / "home"), "", model):
            page.wait_for_timeout(45_000)  # a writer's first look, while the models load
            print("| Message | Seconds |")
            for number, (message, files) in enumerate(conversation):
                replies = page.locator(".transcript .message.assistant")
                awaited = replies.nth(replies.count())
                if files:
                    page.set_input_files("#picker", files)
                page.wait_for_timeout(3000)
                page.fill("#message", message)
                started = time.perf_counter()
                page.click("#send")
                awaited.wait_for()
                took = time.perf_counter() - started
                print(f"| {message.splitlines()[0][:42]} | {took:.2f} |", flush=True)
                (folder / f"page-{number}.txt").write_text(awaited.inner_text())
                page.screenshot(path=folder / f"page-{number}.png")
            page.emulate_media(color_scheme="dark")
            page.set_viewport_size({"width": 420, "height": 860})
            page.reload()
            page.wait_for_timeout(5000)
            page.screenshot(path=folder / "page-narrow.png")
        print("Origins asked:", *sorted(origins))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=("command", "page"))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True)
    write_inputs(arguments.folder)
    for name, timing in (("command", time_commands), ("page", time_page)):
        if arguments.only in (None, name):
            timing(arguments.folder.resolve())
