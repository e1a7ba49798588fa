"""A set report as a picture."""

from pathlib import Path
from typing import Any

from tools.guidelines.sets import SetReport
from tools.plots import BLUE, ORANGE, figure_file

_MOST_RULES = 8


def draw_set(report: SetReport, path: Path) -> None:
    with figure_file(path, 10, 3.2) as figure:
        positions, longest, rules = figure.subplots(1, 3, width_ratios=(3, 1.6, 3))
        _bars(
            positions,
            "Key position",
            report.key_positions,
            [*report.key_positions_by_chance.values()],
        )
        _bars(
            longest, "Key is longest", {"items": report.key_longest}, [report.key_longest_by_chance]
        )
        figure.legend(
            *positions.get_legend_handles_labels(), loc="outside lower left", frameon=False
        )
        commonest = dict(list(report.rules.items())[:_MOST_RULES])
        rules.bar_label(rules.barh([*commonest], [*commonest.values()], color=BLUE), padding=2)
        rules.set(title=f"Findings, in {report.items:,} items", xticks=[])
        rules.invert_yaxis()


def _bars(axes: Any, title: str, counts: dict[str, int], by_chance: list[float]) -> None:
    axes.bar_label(axes.bar([*counts], [*counts.values()], color=BLUE, width=0.6))
    edges = [[place + side for place in range(len(counts))] for side in (-0.4, 0.4)]
    axes.hlines(by_chance, *edges, color=ORANGE, label="expected by chance")
    axes.set_title(title)
    axes.margins(y=0.12)
    axes.locator_params(axis="y", integer=True)
