"""Items to and from files."""

from tools.formats.catalogue import FORMATS, Format, format_named, format_of
from tools.formats.entries import Problem, Reading
from tools.formats.reading import read_entries, read_items
from tools.formats.writing import Export, export, files_written

__all__ = [
    "FORMATS",
    "Export",
    "Format",
    "Problem",
    "Reading",
    "export",
    "files_written",
    "format_named",
    "format_of",
    "read_entries",
    "read_items",
]
