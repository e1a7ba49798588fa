"""A batch against a local mock with a fixed delay: one request at a time, sixteen, and a kill.

python -m benchmarks.batches
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.scripted_endpoint import ScriptedEndpoint

_DELAY, _ITEMS = 1.0, 96


def main() -> None:
    arrivals: list[float] = []

    def slowly(request: object) -> str:
        arrivals.append(time.perf_counter())
        time.sleep(_DELAY)
        return "Distractors:\n- glucagon\n- cortisol"

    server = ScriptedEndpoint(slowly)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "items.jsonl")
        rows = ({"stem": f"Which is hormone {n}?", "key": "insulin"} for n in range(_ITEMS))
        file.write_text("\n".join(map(json.dumps, rows)))

        def start(parallel: int) -> subprocess.Popen[bytes]:
            arrivals.clear()
            command = f"distractors --method zero-shot --json --model mock --parallel {parallel}"
            program = Path(sys.executable).with_name("itemwright")
            return subprocess.Popen(
                [program, *command.split(), file, "--home", folder, "--base-url", server.base_url],
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )

        for parallel in (16, 1):
            started = time.perf_counter()
            start(parallel).communicate()
            whole, working = (time.perf_counter() - at for at in (started, arrivals[0]))
            print(f"{parallel} in flight: {whole:.1f} s, {working:.1f} s from the first request")
        running = start(16)
        while len(arrivals) < _ITEMS // 2:
            time.sleep(0.1)
        running.kill()
        sent, printed = len(arrivals), start(16).communicate()[0].splitlines()
        print(f"killed after {sent} requests; {len(arrivals)} more gave {len(printed)} rows")


if __name__ == "__main__":
    main()
