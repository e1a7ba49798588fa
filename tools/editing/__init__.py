"""Edits that a writer asks for in words, read and applied by code."""

from tools.editing.mentions import named_options, with_named_key

__all__ = ["named_options", "with_named_key"]
