"""How each paraphrase metric correlates with people, on the Twitter set of Shen et al.

python -m benchmarks.paraphrase_metrics [--split dev] [-n 500]
"""

import argparse
import time

from scipy.stats import pearsonr, spearmanr

from benchmarks.data import SHARED, read_rows
from tools.metrics.paraphrases import METRICS, Pair, scores_of
from tools.metrics.parascore import ENCODERS, USUAL_ENCODER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    parser.add_argument("-n", type=int, help="the first rows only")
    parser.add_argument("--encoder", choices=list(ENCODERS), default=USUAL_ENCODER)
    options = parser.parse_args()
    rows = read_rows(SHARED / "data" / "parascore" / f"twitter_{options.split}.jsonl")[: options.n]
    pairs = [Pair(row["source"], row["candidate"], row["reference"]) for row in rows]
    scores_of(pairs[:1], encoder=options.encoder)
    started = time.perf_counter()
    scores = scores_of(pairs, encoder=options.encoder)
    print(f"{len(pairs):,} pairs in {time.perf_counter() - started:.1f} s, after loading")
    people = [row["human_score"] for row in rows]
    for name in METRICS:
        values = [one[name] for one in scores]
        pearson = pearsonr(values, people)
        low, high = pearson.confidence_interval()
        print(
            f"{name:<10} Pearson {pearson.statistic:.3f} ({low:.3f} to {high:.3f})  "
            f"Spearman {spearmanr(values, people).statistic:.3f}"
        )


if __name__ == "__main__":
    main()
