"""Runs in educhain's own environment: a request on standard input, a timed reply for each item."""

import json
import sys
import time

from educhain import Educhain, LLMConfig


def main() -> None:
    request = json.load(sys.stdin)
    engine = Educhain(LLMConfig(**request["endpoint"])).qna_engine
    for stem, key in request["items"]:
        started = time.perf_counter()
        options = engine.generate_similar_options(stem, key, 5)
        print(json.dumps([options, time.perf_counter() - started]), flush=True)


if __name__ == "__main__":
    main()
