"""A set report as a picture."""

from pathlib import Path
from typing import Any

from knowledge.errors import InputError
from knowledge.files import replacing
from tools.guidelines.sets import SetReport

_KINDS = ("png", "svg", "pdf")
_MOST_RULES = 8
_BAR, _CHANCE = "#3b6ea5", "#c2410c"


def draw_set(report: SetReport, path: Path) -> None:
    from matplotlib.figure import Figure

    kind = path.suffix.lower().removeprefix(".")
    if kind not in _KINDS:
        raise InputError(f"{path.name} must end in one of .{', .'.join(_KINDS)}.")
    figure = Figure(figsize=(10, 3.2), layout="constrained")
    positions, longest, rules = figure.subplots(1, 3, width_ratios=(3, 1.6, 3))
    _bars(
        positions, "Key position", report.key_positions, [*report.key_positions_by_chance.values()]
    )
    _bars(longest, "Key is longest", {"items": report.key_longest}, [report.key_longest_by_chance])
    figure.legend(*positions.get_legend_handles_labels(), loc="outside lower left", frameon=False)
    commonest = dict(list(report.rules.items())[:_MOST_RULES])
    rules.bar_label(rules.barh([*commonest], [*commonest.values()], color=_BAR), padding=2)
    rules.set(title=f"Findings, in {report.items:,} items", xticks=[])
    rules.invert_yaxis()
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    try:
        with replacing(path) as draft:
            figure.savefig(draft, format=kind, dpi=130)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error


def _bars(axes: Any, title: str, counts: dict[str, int], by_chance: list[float]) -> None:
    axes.bar_label(axes.bar([*counts], [*counts.values()], color=_BAR, width=0.6))
    edges = [[place + side for place in range(len(counts))] for side in (-0.4, 0.4)]
    axes.hlines(by_chance, *edges, color=_CHANCE, label="expected by chance")
    axes.set_title(title)
    axes.margins(y=0.12)
    axes.locator_params(axis="y", integer=True)
