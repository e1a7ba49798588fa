"""How long chat turns take with the real model, how soon Stop acts, and the memory used.

python -m benchmarks.chat
"""

import resource
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from pathlib import Path

from agent.assistant import Assistant
from agent.turn import Step
from agent.warm_up import read_prompts
from benchmarks.data import SHARED, read_rows
from knowledge.items import new_id
from knowledge.settings import load_settings
from knowledge.workspace import Workspace

_TOPICS = ("glycolysis", "Ohm's law", "asthma", "plate tectonics", "hash tables")


class Stopwatch:
    def __init__(self, assistant: Assistant) -> None:
        self.assistant = assistant
        self.seconds: dict[str, list[float]] = defaultdict(list)

    def turn(self, name: str, thread: str, message: str, first_shown: str = "") -> None:
        started, shown = time.perf_counter(), list[float]()

        def watch(step: Step) -> None:
            if step.candidates:
                shown.append(time.perf_counter() - started)

        reply = self.assistant.chat(thread, message, report=watch)
        self.seconds[name].append(time.perf_counter() - started)
        if first_shown:
            self.seconds[first_shown].append(min(shown, default=self.seconds[name][-1]))
        print(f"> {message}\n{reply.text}\n", file=sys.stderr)

    def stop(self, message: str) -> None:
        thread, delay = new_id(), 2.0
        threading.Timer(delay, self.assistant.stop, [thread]).start()
        self.turn("Stop, while a long prompt is read", thread, message)
        self.seconds["Stop, while a long prompt is read"][-1] -= delay
        started = time.perf_counter()
        self.assistant.new_turn(lambda step: None).model.greet()
        self.seconds["next model reply after Stop"].append(time.perf_counter() - started)

    def help(self) -> None:
        started = time.perf_counter()
        command = Path(sys.executable).with_name("itemwright")
        subprocess.run([command, "--help"], check=True, capture_output=True)
        self.seconds["--help"].append(time.perf_counter() - started)


def _pasted(row: dict[str, str]) -> str:
    return f"{row['stem']}\nAnswer: {row['key']}"


def main() -> None:
    watch = Stopwatch(Assistant(Workspace(load_settings())))
    watch.assistant.warm_up()
    watch.assistant.chat(new_id(), "Which planet is the largest?\nAnswer: Jupiter")
    read_prompts(watch.assistant.new_turn(lambda step: None))
    short, cases = (read_rows(SHARED / "data/items" / f"{n}.jsonl") for n in ("sciq", "medqa"))
    for row in short[-10:]:
        thread = new_id()
        watch.turn("five distractors, ranked", thread, _pasted(row), "first distractor shown")
        watch.turn("five more", thread, "five more")
        watch.turn("edit", thread, "use 1, 2 and 3")
        watch.turn("undo", thread, "undo")
        watch.help()
    for topic in _TOPICS:
        watch.turn("draft with options", new_id(), f"Draft an item on {topic}.")
    for row in cases[-3:]:
        options = [row["key"], *row["distractors"]]
        listed = "\n".join(
            f"{letter}. {text}" for letter, text in zip("ABCD", options, strict=True)
        )
        message = f"Make a counterfactual:\n{row['stem']}\n{listed}\nAnswer: A"
        watch.turn("counterfactual", new_id(), message)
    for row in sorted(cases, key=lambda one: len(one["stem"]))[-3:]:
        watch.stop(f"/distractors {_pasted(row)}")
    for name, seconds in watch.seconds.items():
        median = statistics.median(seconds)
        print(f"{name}: median {median:.2f} s, slowest {max(seconds):.2f} s, n = {len(seconds)}")
    print(
        f"peak resident memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB"
    )


if __name__ == "__main__":
    main()
