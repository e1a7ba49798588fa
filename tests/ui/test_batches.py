import json
import threading
import time

import pytest

from tests.scripted_endpoint import Raw

REPLY = "Distractors:\n- glucagon\n- cortisol"


@pytest.fixture
def run(itemwright, endpoint, tmp_path):
    file = tmp_path / "items.jsonl"
    rows = ({"id": f"q{n}", "stem": f"Which is hormone {n}?", "key": "insulin"} for n in range(9))
    file.write_text("\n".join(map(json.dumps, rows)))
    return lambda *flags: itemwright("distractors", file, "--method", "zero-shot", "--json", *flags)


def test_requests_overlap_up_to_the_bound_and_rows_keep_their_order(run, endpoint):
    together, open_now, counts = threading.Barrier(3, timeout=20), set(), []

    def script(request):
        open_now.add(id(request))
        counts.append(len(open_now))
        together.wait()
        open_now.remove(id(request))
        return REPLY

    endpoint.script = script
    rows = run("--parallel", 3).rows
    assert [(row["id"], row["distractors"][0]) for row in rows] == [
        (f"q{n}", "glucagon") for n in range(9)
    ]
    assert max(counts) == 3


def test_retry_after_is_waited_for(run, endpoint):
    times = []

    def script(request):
        times.append(time.monotonic())
        return REPLY if times[1:] else Raw("{}", status=429, headers=(("Retry-After", "1.5"),))

    endpoint.script = script
    assert run("--parallel", 1).status == 0
    assert times[1] - times[0] >= 1.5


def test_a_second_run_makes_only_what_the_first_did_not(run, endpoint, home):
    endpoint.script = lambda request: (
        Raw("{}", status=401) if "hormone 7" in str(request) else REPLY
    )
    assert run().status == 1
    (journal,) = home.glob("batch-*")
    journal.write_bytes(journal.read_bytes() + b'\n[7, {"item": {"st')
    endpoint.script = lambda request: REPLY
    endpoint.requests.clear()
    again = run()
    assert (again.status, len(again.rows), len(endpoint.requests)) == (0, 9, 1)
    assert not journal.exists()
