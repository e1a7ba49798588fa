"""Lists of names for one thing: those that come with Itemwright, and the writer's own."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from knowledge.aliases.kinds import Kinds
from knowledge.aliases.spelling import name_key
from knowledge.errors import InputError
from knowledge.files import replacing

_LISTS = Path(__file__).parent / "lists"
_SEPARATOR = " | "

Group = tuple[str, ...]


class Aliases:
    """Two names are aliases when one line holds both. Lines are never chained: MS is on several."""

    def __init__(self, files: Sequence[Path] = ()) -> None:
        self._files = [*sorted(_LISTS.glob("names_*.txt")), *files]

    @cached_property
    def _groups(self) -> dict[str, list[Group]]:
        index = defaultdict(list)
        for file in self._files:
            for group in read_groups(file):
                for name in group:
                    index[name_key(name)].append(group)
        return dict(index)

    def groups(self, key: str) -> list[Group]:
        """The lines that hold a name with this `name_key`."""
        return self._groups.get(key, [])

    @cached_property
    def kinds(self) -> Callable[[str], frozenset[str]]:
        """Gives the classes and wholes that a name belongs to, each as its `name_key`."""
        return lru_cache(maxsize=5_000)(Kinds(built_in_groups("kinds_*"), self.keys).of)

    def keys(self, key: str) -> frozenset[str]:
        return frozenset({key, *(name_key(name) for line in self.groups(key) for name in line)})


def load_aliases(home: Path) -> Aliases:
    """Costs a look at the folder unless a list has changed."""
    stamps = ((file, file.stat()) for file in alias_files(home))
    return _loaded(tuple((file, stamp.st_mtime_ns, stamp.st_size) for file, stamp in stamps))


def alias_files(home: Path) -> list[Path]:
    return sorted((home / "aliases").glob("[!.]*.txt"))


def add_aliases(home: Path, list_name: str, groups: Iterable[Group]) -> tuple[Path, int]:
    """Append to the writer's list of that name. Gives its file and how many lines were new."""
    file = home / "aliases" / f"{list_name.lstrip('.') or 'aliases'}.txt"
    file.parent.mkdir(exist_ok=True)
    lines = _lines(file) if file.exists() else []
    known = set(lines)
    new = [line for line in dict.fromkeys(map(_SEPARATOR.join, groups)) if line not in known]
    with replacing(file) as draft:
        draft.write_text("".join(f"{line}\n" for line in (*lines, *new)), encoding="utf-8")
    return file, len(new)


def read_groups(file: Path) -> list[Group]:
    lines = (line for line in _lines(file) if _SEPARATOR in line and not line.startswith("# "))
    return [tuple(filter(None, map(str.strip, line.split(_SEPARATOR)))) for line in lines]


def built_in_groups(name: str) -> list[Group]:
    return [group for file in sorted(_LISTS.glob(f"{name}.txt")) for group in read_groups(file)]


def _lines(file: Path) -> list[str]:
    try:
        return file.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise InputError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from error


@lru_cache(maxsize=2)
def _loaded(stamps: tuple[tuple[Path, int, int], ...]) -> Aliases:
    return Aliases([file for file, _, _ in stamps])
