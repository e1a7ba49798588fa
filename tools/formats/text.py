"""A text file as a string."""

import re
from collections.abc import Iterable
from pathlib import Path

from chardet import detect

from knowledge.errors import InputError
from tools.formats.limits import MAX_FILE_BYTES, check_file

# Unicode, and the Windows code pages that Excel and Notepad save in.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1252", "cp1251", "cp932", "gb18030", "cp950", "cp949",
)  # fmt: skip
_LINE_END = re.compile(r"\r\n?")


def read_text(path: Path) -> str:
    """The text of `path`, with every line ending in a line feed."""
    check_file(path)
    data = path.read_bytes()
    encoding = detect(
        data, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS, no_match_encoding=None
    )["encoding"]
    if encoding is None:
        raise InputError(f"{path.name} is not text in an encoding we know. Save it as UTF-8.")
    return _LINE_END.sub("\n", data.decode(encoding))


def write_text(path: Path, parts: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as out:
        out.writelines(parts)
