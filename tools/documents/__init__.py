"""Source documents as passages, each with its page or heading."""

from tools.documents.reading import EXTENSIONS, read_document, read_passages, split_passages

__all__ = ["EXTENSIONS", "read_document", "read_passages", "split_passages"]
