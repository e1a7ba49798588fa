"""The `itemwright` command, with its model calls, tokens and peak memory on a last line."""

import gc
import resource
import sys

from ui.cli import main

if __name__ == "__main__":
    try:
        main()
    finally:
        used = [one for one in gc.get_objects() if type(one).__name__ == "Usage"]
        names = ("calls", "prompt_tokens", "reply_tokens")
        counts = [sum(getattr(one, name, 0) for one in used) for name in names]
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000
        print("\n" + " | ".join(map(str, [*counts, peak])), file=sys.stderr)
