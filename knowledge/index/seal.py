"""Checksums of Chroma's vector files. It trusts them, and damage to one can crash the process."""

import json
import zlib
from pathlib import Path

from knowledge.files import replacing

_VECTOR_FILES = "*/*"


class Seal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._file = folder / "checksums.json"
        self._known: dict[Path, tuple[tuple[int, int], int]] = {}
        self._written = self._checksums()

    def is_intact(self) -> bool:
        """Whether the files were as `renew` last left them when this seal was made."""
        return self._written == (self._file.read_bytes() if self._file.exists() else b"{}")

    def renew(self) -> None:
        if (checksums := self._checksums()) != self._written:
            with replacing(self._file) as draft:
                draft.write_bytes(checksums)
            self._written = checksums

    def _checksums(self) -> bytes:
        files = sorted(self._folder.glob(_VECTOR_FILES))
        return json.dumps({f"{f.parent.name}/{f.name}": self._checksum(f) for f in files}).encode()

    def _checksum(self, file: Path) -> int:
        status = file.stat()
        stamp = status.st_mtime_ns, status.st_size
        if file not in self._known or self._known[file][0] != stamp:
            checksum = 0
            with file.open("rb") as content:
                while block := content.read(1 << 20):
                    checksum = zlib.crc32(block, checksum)
            self._known[file] = stamp, checksum
        return self._known[file][1]
