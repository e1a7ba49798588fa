"""An XML file or a zip of them. The root element says whether it is Moodle's or QTI."""

import posixpath
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from knowledge.errors import InputError
from tools.formats import moodle, qti12, qti21
from tools.formats.entries import Entry, Problem
from tools.formats.equations import local_name
from tools.formats.limits import Element, open_zip, parse_xml

_READERS = {
    "quiz": moodle.entries_in,
    "questestinterop": qti12.entries_in,
    "assessmentItem": qti21.entries_in,
}


def read(path: Path) -> Iterable[Entry]:
    if path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
        return _package(path)
    root = _parsed(path.read_bytes(), path.name)
    if root.tag not in _READERS:
        raise InputError(
            f"{path.name} holds <{root.tag}>, not Moodle XML or QTI questions. "
            "If it is part of a package, give the whole zip."
        )
    return _READERS[root.tag](root, "")


def _parsed(data: bytes, name: str) -> Element:
    """Without namespaces, which differ from version to version and are often left out."""
    root = parse_xml(data, name)
    for element in root.iter():
        element.tag = local_name(element)
    if root.tag.startswith("qti-"):
        qti21.from_version_3(root)
    return root


def _package(path: Path) -> Iterator[Entry]:
    found: dict[str, list[Entry]] = {}
    in_tests: list[str] = []
    in_manifests: list[str] = []
    with open_zip(path) as archive:
        names = {name.replace("\\", "/"): name for name in archive.namelist()}
        for name, stored in names.items():
            if not name.lower().endswith((".xml", ".qti", ".dat")) or "__MACOSX/" in name:
                continue
            try:
                root = _parsed(archive.read(stored), "The file")
            except InputError as error:
                found[name] = [Problem(name, str(error))]
                continue
            if root.tag in _READERS:
                found[name] = list(_READERS[root.tag](root, f"{name}, "))
            in_tests += _targets(root.iter("assessmentItemRef"), name)
            resources = (r for r in root.iter("resource") if "qti" in r.get("type", ""))
            in_manifests += _targets(resources, name)
    for name in dict.fromkeys([*in_tests, *in_manifests, *found]):  # the test's own order first
        if name not in names:
            yield Problem(name, "The package lists this file but does not contain it.")
        yield from found.get(name, ())


def _targets(links: Iterable[Element], source: str) -> list[str]:
    folder = posixpath.dirname(source)
    return [
        posixpath.normpath(posixpath.join(folder, unquote(href).replace("\\", "/")))
        for link in links
        for href in link.xpath("@href | file[1]/@href")[:1]
    ]
