"""A text file as a string."""

import re
from collections.abc import Iterable
from pathlib import Path

from charset_normalizer import from_path

from knowledge.errors import InputError
from tools.formats.limits import check_file

# What Windows, Excel and editors save in the languages we serve.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp932", "gb18030"]
_LINE_END = re.compile(r"\r\n?")


def read_text(path: Path) -> str:
    """The text of `path`, with every line ending in a line feed."""
    check_file(path)
    match = from_path(path, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise InputError(f"{path.name} is not text in an encoding we know. Save it as UTF-8.")
    return _LINE_END.sub("\n", str(match))


def write_text(path: Path, parts: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as out:
        out.writelines(parts)
