"""How much a file may hold, and the openers that refuse anything past that."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from knowledge.errors import InputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 200 * MEGABYTE
MAX_UNZIPPED_BYTES = 500 * MEGABYTE
# Real documents shrink up to about 50 times. Small ones may shrink as much as they like.
MAX_COMPRESSION = 200
_ALWAYS_UNZIPPED_BYTES = 20 * MEGABYTE
MAX_ZIP_MEMBERS = 200_000
MAX_NESTING = 100

Element: TypeAlias = etree._Element

_TOO_DEEP = etree.XPath(f"boolean({'/*' * (MAX_NESTING + 1)})")
# What Office writes for a password-protected file, and for .doc, .xls and .ppt.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def check_file(path: Path) -> None:
    """Refuse what is missing, unreadable or too large, before any of it is read."""
    if not path.is_file():
        cause = "it is not a file" if path.exists() else "there is no such file"
        raise InputError(f"Cannot read {path}: {cause}.")
    try:
        path.open("rb").close()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(
            f"{path.name} is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB. Split it."
        )


@contextmanager
def open_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    """A zip, .docx, .xlsx or .pptx within the limits. Damage met in the block is reported too."""
    check_file(path)
    with path.open("rb") as start:
        if start.read(4) == _COMPOUND_FILE:
            raise InputError(
                f"{path.name} has a password or is in an old Office format. "
                "Save it again in the current format, without a password."
            )
    try:
        with zipfile.ZipFile(path) as archive:
            _check_members(archive.infolist(), path)
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise InputError(f"{path.name} is damaged or is not a {path.suffix} file.") from error


def _check_members(members: list[zipfile.ZipInfo], path: Path) -> None:
    # zipfile stops at a member's declared size, so the declared sizes can be trusted.
    unzipped = sum(member.file_size for member in members)
    by_ratio = max(_ALWAYS_UNZIPPED_BYTES, MAX_COMPRESSION * path.stat().st_size)
    if unzipped > min(MAX_UNZIPPED_BYTES, by_ratio):
        raise InputError(
            f"{path.name} unzips to {unzipped // MEGABYTE} MB. The limit is "
            f"{MAX_UNZIPPED_BYTES // MEGABYTE} MB, or {MAX_COMPRESSION} times the file's own size."
        )
    if len(members) > MAX_ZIP_MEMBERS:
        raise InputError(f"{path.name} holds more than the limit of {MAX_ZIP_MEMBERS:,} files.")
    if any(member.flag_bits & 1 for member in members):
        raise InputError(f"{path.name} has a password. Save it again without one.")
    # Python bounds the output of each step only for these two methods.
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise InputError(f"{path.name} uses an unusual compression. Zip it again with Deflate.")


def parse_xml(data: bytes, name: str) -> Element:
    """The root of an XML document. No entity is resolved and no DTD is fetched."""
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    too_deep = InputError(f"{name} is nested deeper than the limit of {MAX_NESTING} levels.")
    # Some exporters leave out the space before "encoding", and platforms accept it.
    data = data.lstrip(b" \t\r\n")
    data = data[:40].replace(b'"1.0"encoding', b'"1.0" encoding') + data[40:]
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            raise too_deep from error
        raise InputError(f"{name} is not valid XML: {error.msg}.") from error
    declared = root.getroottree().docinfo.internalDTD
    if declared is not None and (declared.entities() or any(True for _ in root.iter(etree.Entity))):
        raise InputError(f"{name} uses XML entities, which are never resolved. Write them out.")
    if is_too_deep(root):
        raise too_deep
    return root


def is_too_deep(root: Element) -> bool:
    return bool(_TOO_DEEP(root))
