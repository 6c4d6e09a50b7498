"""The files that an index is built from, and how to tell later whether they have changed."""

import os
import re
import sys
from pathlib import Path
from typing import IO, NamedTuple

from wordindex import decoding
from wordindex.bundled import DATA
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.store.format import BUILTIN as BUILTIN
from wordindex.store.reader import Reader

STDIN = "-"
EDITS = "edits"  # the dictionary of the words that the user has added

_BUILTIN_FILE = DATA / "words.tsv.xz"
_XZ_ENDING = 40  # bytes: enough to hold the checksum and size of what the file unpacks to


class Source(NamedTuple):
    given: str  # as a later build would name it: an absolute path, BUILTIN or STDIN
    data: bytes
    stamp: str | None
    affixes: bytes | None = None  # of the .aff beside a Hunspell .dic

    @property
    def path(self) -> str | None:
        return None if self.given in (BUILTIN, STDIN, EDITS) else _as_text(self.given)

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
            stamp, affixes = _stamp(path), affix_file(path)
            data = read_bounded(file)
        return Source(str(path), data, stamp, decoding.read_file(affixes, limits.UNPACKED_BYTES) if affixes else None)
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror}. Give the path of a word list.") from None
    except BadInput as error:
        raise BadInput(f"{name}: ", error.message) from None


def affix_file(path: Path) -> Path | None:
    """The .aff beside a Hunspell .dic, if the path is of one."""
    if not (found := re.fullmatch(r"(?is)(.*)\.dic(\.\w+)?", path.name)):
        return None
    names = (found[1] + ending + packed for ending in (".aff", ".AFF") for packed in (found[2] or "", ""))
    return next(filter(Path.is_file, map(path.with_name, names)), None)


def read_bounded(file: IO[bytes]) -> bytes:
    return decoding.read_bounded(file, limits.UNPACKED_BYTES)


def is_gone(given: str) -> bool:
    """Whether a list that an index recorded cannot be read again."""
    return given == STDIN or not (given == BUILTIN or Path(given).is_file())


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


def changed_files(reader: Reader) -> list[str]:
    """The paths of an index's lists, and lists of excluded words, that have changed since it was built."""
    with reader.blamed():
        files = [(each.path, each.stamp, each.checksum) for each in reader.dictionaries]
        files += [(each["given"], each["stamp"], each["checksum"]) for each in reader.settings["recipe"]["exclusions"]]
    return [path for path, stamp, checksum in files if path and stamp and has_changed(path, stamp, checksum)]


def has_an_earlier_builtin(reader: Reader) -> bool:
    return any(each.id == reader.builtin_id and each.stamp != builtin_stamp() for each in reader.lists)


def has_changed(path: str, stamp: str | None, checksum: str) -> bool:
    """Whether a list now has other contents. One that is gone has not: indexes get copied to other machines."""
    try:
        return _stamp(Path(path)) != stamp and load(path).checksum != checksum
    except (OSError, TypeError, ValueError, BadInput):
        return False
