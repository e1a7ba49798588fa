"""A figure saved to a new file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from knowledge.errors import InputError
from knowledge.files import replacing
from knowledge.items import new_id

BLUE, ORANGE = "#3b6ea5", "#c2410c"
# Matplotlib's own font has no Japanese or Chinese, in which items and methods may be named.
_WIDE_FONTS = {"Hiragino Sans", "Microsoft YaHei", "Noto Sans CJK JP", "PingFang SC", "Yu Gothic"}


def plot_in_home(home: Path, name: str) -> Path:
    (folder := home / "exports").mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / f"{name}-{new_id()}.png"


def check_new_file(path: Path, extensions: tuple[str, ...] = (".png", ".svg", ".pdf")) -> None:
    if path.suffix.lower() not in extensions:
        raise InputError(f"The name {path.name} must end in {' or '.join(extensions)}.")
    if path.exists():
        raise InputError(f"{path} already exists. Name another file.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no such folder.")


@contextmanager
def figure_file(path: Path, width: float, height: float) -> Iterator[Any]:
    from matplotlib import rcParams
    from matplotlib.figure import Figure
    from matplotlib.font_manager import get_font_names

    check_new_file(path)
    rcParams["font.family"] = ["DejaVu Sans", *sorted(_WIDE_FONTS.intersection(get_font_names()))]
    figure = Figure(figsize=(width, height), layout="constrained")
    yield figure
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    try:
        with replacing(path) as draft:
            figure.savefig(draft, format=path.suffix[1:].lower(), dpi=130)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
