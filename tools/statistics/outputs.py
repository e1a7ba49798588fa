"""An analysis as a picture and as a workbook."""

from dataclasses import asdict
from pathlib import Path

from tools.plots import BLUE, ORANGE, figure_file
from tools.statistics.analysis import Analysis
from tools.statistics.classical import ItemFigures
from tools.statistics.sheets import new_workbook, write_row

_WEAKEST = 4
_GROUPS = ("lower", "middle", "upper")


def draw_analysis(analysis: Analysis, path: Path) -> None:
    test = analysis.test
    weakest = sorted(test.items, key=lambda one: (not one.likely_key, one.item_rest or 0))
    with figure_file(path, 10, 6.4) as figure:
        above, below = figure.subfigures(2, height_ratios=(5, 4))
        scores, items = above.subplots(1, 2)
        scores.bar(range(len(test.score_counts)), test.score_counts, color=BLUE)
        scores.set(xlabel="Score", ylabel="Examinees")
        scores.locator_params(integer=True)
        places = [(one.p, one.item_rest or 0) for one in test.items]
        colours = [ORANGE if one.likely_key else BLUE for one in test.items]
        items.scatter(*zip(*places, strict=True), c=colours)
        items.axhline(0, color="grey", linewidth=0.6)
        items.set(xlabel="Proportion correct", ylabel="Item-rest correlation", xlim=(0, 1.02))
        below.suptitle("The least discriminating items: each option's share by ability group")
        panels = below.subplots(1, min(_WEAKEST, len(weakest)), sharey=True, squeeze=False)[0]
        for axes, one in zip(panels, weakest, strict=False):
            if one.likely_key:
                items.text(one.p, one.item_rest or 0, f"  {one.id[:20]}", parse_math=False)
            for option in one.options[:10]:
                label = option.option[:12].replace("$", r"\$") + " (key)" * option.is_key
                shares = [getattr(option, group) for group in _GROUPS]
                axes.plot(_GROUPS, shares, label=label, linewidth=3 if option.is_key else 1.2)
            axes.set_title(one.id[:20], parse_math=False)
            axes.set_ylim(0, 1.02)
            axes.legend(fontsize=8, frameon=False, ncols=2)


def write_analysis(analysis: Analysis, path: Path) -> None:
    items = analysis.test.items
    tables: dict[str, list[dict[str, object]]] = {
        "Items": [_item_row(one) for one in items],
        "Options": [{"id": one.id} | asdict(option) for one in items for option in one.options],
        "Summary": [{"summary": line} for line in analysis.lines()],
    }
    with new_workbook(path) as book:
        bold, figures = book.add_format({"bold": True}), book.add_format({"num_format": "0.000"})
        for name, rows in tables.items():
            sheet = book.add_worksheet(name)
            write_row(sheet, 0, list(rows[0]), bold)
            for number, row in enumerate(rows, 1):
                write_row(sheet, number, list(row.values()), figures)
            sheet.set_column(0, len(rows[0]), 16)
            sheet.freeze_panes(1, 0)


def _item_row(figures: ItemFigures) -> dict[str, object]:
    row = {name: value for name, value in vars(figures).items() if name != "options"}
    return row | {"dead_distractors": " ".join(figures.dead_distractors)}
