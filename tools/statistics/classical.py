"""Classical test theory. An item's figures all come from one table: scores by answers given."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np

from tools.statistics.marks import Marks, in_order
from tools.statistics.responses import Column

DEAD_BELOW = 0.05
_TAIL = 0.27  # Kelley's upper and lower groups
_WEAK_KEY = 0.15  # item-rest correlation
_BEYOND_CHANCE = 1.645  # one-sided, at 5%


@dataclass(frozen=True)
class OptionFigures:
    option: str
    is_key: bool
    share: float
    lower: float
    middle: float
    upper: float


@dataclass(frozen=True)
class ItemFigures:
    id: str
    key: str
    p: float
    sd: float
    item_rest: float | None  # None where a variance is zero
    item_total: float | None
    discrimination: float
    alpha_if_removed: float | None
    omitted: float
    options: list[OptionFigures]
    likely_key: str | None  # set when the key is likely wrong
    dead_distractors: list[str]


@dataclass(frozen=True)
class TestFigures:
    examinees: int
    alpha: float | None
    mean: float
    sd: float
    sem: float | None
    score_counts: list[int]  # examinees with each score, from 0
    items: list[ItemFigures]


def figures_of(columns: Sequence[Column], labels: Sequence[Sequence[str]]) -> TestFigures:
    """`labels` are each item's options, with any that nobody chose."""
    scored = np.array([column.right()[column.answers] for column in columns])
    totals, size = scored.sum(axis=0), scored.shape[1]
    p = scored.mean(axis=1)
    variances = float((p * (1 - p)).sum())
    counts = np.bincount(totals, minlength=len(columns) + 1)
    variance = _variance(counts, np.arange(len(counts)))
    alpha, sd = _alpha(len(columns), variances, variance), (variance * size / (size - 1)) ** 0.5
    groups = _groups(counts)
    items = [
        _item(column, options, totals, groups, variances)
        for column, options in zip(columns, labels, strict=True)
    ]
    sem = None if alpha is None else sd * max(0.0, 1 - alpha) ** 0.5
    return TestFigures(size, alpha, float(totals.mean()), sd, sem, counts.tolist(), items)


def labels_seen(column: Column, first_number: int) -> list[str]:
    """Those chosen, and those skipped on the way: with a C there must be a B."""
    seen = set(column.key).union(*filter(None, column.patterns))
    run = {"letters": ascii_uppercase[:5], "numbers": "012345"[first_number:]}.get(column.kind, "")
    last = max((run.index(mark) for mark in seen if mark in list(run)), default=0)
    return in_order(seen.union(run[:last] if seen != {"T", "F"} else ""))


def _alpha(items: int, item_variances: float, total_variance: float) -> float | None:
    if items < 2 or total_variance < 1e-12:
        return None
    return items / (items - 1) * (1 - item_variances / total_variance)


def _groups(counts: np.ndarray) -> np.ndarray:
    """Each score's weight in the lower, middle and upper groups' means.

    Examinees tied at a boundary are shared between groups, so the rows' order cannot matter.
    """
    ends = counts.cumsum()
    cuts = np.array([0, _TAIL, 1 - _TAIL, 1])[:, None] * ends[-1]
    inside = (np.minimum(ends, cuts[1:]) - np.maximum(ends - counts, cuts[:-1])).clip(0)
    return inside / counts.clip(1) / np.diff(cuts, axis=0)


def _item(
    column: Column, labels: Sequence[str], totals: np.ndarray, groups: np.ndarray, variances: float
) -> ItemFigures:
    scores, kinds, size = groups.shape[1], len(column.patterns), len(totals)
    table = np.bincount(totals * kinds + column.answers, minlength=scores * kinds)
    table, right = table.reshape(scores, kinds), column.right()
    shares, by_group = table.sum(axis=0) / size, groups @ table
    total = np.arange(scores)[:, None] + np.zeros(kinds)
    p = float(table[:, right].sum() / size)
    item_rest = _correlation(table, total - right, right)
    options = []
    for label in labels:
        chose = np.array([label in (marks or ()) for marks in column.patterns])
        share = float(table[:, chose].sum() / size)
        options.append(
            OptionFigures(label, label in column.key, share, *(by_group @ chose).tolist())
        )
    rest_variance = _variance(table, total - right)
    return ItemFigures(
        id=column.id,
        key=("/" if column.either else "+").join(in_order(column.key)),
        p=p,
        sd=(p * (1 - p) * size / (size - 1)) ** 0.5,
        item_rest=item_rest,
        item_total=_correlation(table, total, right),
        discrimination=float((by_group[2] - by_group[0]) @ right),
        alpha_if_removed=_alpha(scores - 2, variances - p * (1 - p), rest_variance),
        omitted=float(shares @ [marks == Marks() for marks in column.patterns]),
        options=options,
        likely_key=_likely_key(column, table, total - right, item_rest or 0.0),
        dead_distractors=[o.option for o in options if not o.is_key and o.share < DEAD_BELOW],
    )


def _likely_key(
    column: Column, table: np.ndarray, rest: np.ndarray, item_rest: float
) -> str | None:
    """A wrong answer that the abler examinees prefer, where the key hardly tells them apart."""
    size, right = table.sum(), column.right()
    if item_rest >= _WEAK_KEY:
        return None
    rivals = {
        "+".join(in_order(marks)): _correlation(table, rest, np.arange(len(right)) == at) or 0.0
        for at, marks in enumerate(column.patterns)
        if marks and not right[at] and table[:, at].sum() >= DEAD_BELOW * size
    }
    best = max(sorted(rivals), key=rivals.__getitem__, default=None)
    # The gap must be one that chance would seldom give, and big enough to matter in any sample.
    least = max(0.1, _BEYOND_CHANCE / size**0.5)
    return best if best and rivals[best] - max(0.0, item_rest) > least else None


def _variance(counts: np.ndarray, values: np.ndarray) -> float:
    return float(np.average((values - np.average(values, weights=counts)) ** 2, weights=counts))


def _correlation(counts: np.ndarray, scores: np.ndarray, chosen: np.ndarray) -> float | None:
    """Point-biserial, of a score with having given one of the `chosen` answers."""
    share, variance = counts[:, chosen].sum() / counts.sum(), _variance(counts, scores)
    if share in (0, 1) or variance < 1e-12:
        return None
    lead = np.average(scores, weights=counts * chosen) - np.average(scores, weights=counts)
    return float(lead * (share / (1 - share) / variance) ** 0.5)
