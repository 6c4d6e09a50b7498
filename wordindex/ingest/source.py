"""The files that an index is built from, and how to tell later whether they have changed."""

import os
import re
import sys
from pathlib import Path
from typing import IO, NamedTuple

from wordindex.bundled import DATA
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.store.format import BUILTIN as BUILTIN

STDIN = "-"

_BUILTIN_FILE = DATA / "words.tsv.xz"
_XZ_ENDING = 40  # bytes: enough to hold the checksum and size of what the file unpacks to


class Source(NamedTuple):
    given: str  # as a later build would name it: an absolute path, BUILTIN or STDIN
    data: bytes
    stamp: str | None
    affixes: bytes | None = None  # of the .aff beside a Hunspell .dic

    @property
    def path(self) -> str | None:
        return None if self.given in (BUILTIN, STDIN) else _as_text(self.given)

    @property
    def label(self) -> str:
        return "stdin" if self.given == STDIN else _as_text(Path(self.given).name)

    @property
    def checksum(self) -> str:
        import hashlib  # every query imports this module, and few need this

        return hashlib.sha256(self.data).hexdigest()


def load(name: str) -> Source:
    if name == BUILTIN:
        return Source(BUILTIN, _BUILTIN_FILE.read_bytes(), builtin_stamp())
    path = Path(name).expanduser().absolute()
    try:
        if name == STDIN:
            return Source(STDIN, read_bounded(sys.stdin.buffer), None)
        with path.open("rb") as file:
            if not path.is_file():  # a pipe can no more be read again than standard input can
                return Source(STDIN, read_bounded(file), None)
            stamp = _stamp(path)
            return Source(str(path), read_bounded(file), stamp, _affixes_beside(path))
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}. Give the path of a word list.") from None
    except BadInput as error:
        raise BadInput(f"{name}: ", error.message) from None


def _affixes_beside(path: Path) -> bytes | None:
    if not (found := re.fullmatch(r"(?is)(.*)\.dic(\.\w+)?", path.name)):
        return None
    for other in (
        path.with_name(found[1] + ending + packed) for ending in (".aff", ".AFF") for packed in (found[2] or "", "")
    ):
        if other.is_file():
            with other.open("rb") as file:
                return read_bounded(file)
    return None


def read_bounded(file: IO[bytes]) -> bytes:
    chunks: list[bytes] = []
    size = 0
    while chunk := file.read(1 << 20):
        size += len(chunk)
        limits.require(size, limits.UNPACKED_BYTES, "bytes, unpacked")
        chunks.append(chunk)
    return b"".join(chunks)


def _as_text(name: str) -> str:
    """A file's name may have bytes that are no text, which SQLite would refuse."""
    return os.fsencode(name).decode(errors="replace")


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size} {status.st_mtime_ns}"


def builtin_stamp() -> str:
    """Differs between editions of the built-in dictionary, and is quick enough to read for every command."""
    with _BUILTIN_FILE.open("rb") as file:
        file.seek(-_XZ_ENDING, os.SEEK_END)
        return file.read().hex()


def has_changed(path: str, stamp: str | None, checksum: str) -> bool:
    """Whether a list now has other contents. One that is gone has not: indexes get copied to other machines."""
    try:
        return _stamp(Path(path)) != stamp and load(path).checksum != checksum
    except (OSError, TypeError, ValueError, BadInput):
        return False
