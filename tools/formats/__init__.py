"""Items to and from files."""

from tools.formats.catalogue import FORMATS, Format, format_named, format_of
from tools.formats.entries import Problem, Reading
from tools.formats.reading import read_entries, read_items

__all__ = [
    "FORMATS",
    "Format",
    "Problem",
    "Reading",
    "format_named",
    "format_of",
    "read_entries",
    "read_items",
]
