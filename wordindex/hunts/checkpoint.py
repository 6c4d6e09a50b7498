"""The record of a hunt's finished parts, from which it resumes.

The file is JSON, one value a line: a header that names the index and query, then each slice as
`[part, finished, count, words]`. Lines after the last finished part are dropped on resuming.
"""

import json
import os
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import IO

from filelock import Timeout

from wordindex.errors import BadInput
from wordindex.messages import Named
from wordindex.store.swap import locked

IsSound = Callable[[int, int, "array[int]"], bool]  # of a slice: its part, its count and its finds

_SYNC_SECONDS = 1.0
_LONGEST_HEADER = 1000  # bytes


class Checkpoint:
    """A line that cannot be right ends the record, so its part is searched again."""

    def __init__(self, file: IO[bytes], is_sound: IsSound) -> None:
        self._file = file
        self._synced = monotonic()
        self.parts = 0  # finished
        end = start = file.tell()
        for line in iter(file.readline, b""):
            try:
                part, finished, count, words = json.loads(line)
                is_whole = line.endswith(b"\n") and type(count) is int and is_sound(part, count, array("i", words))
            except (ValueError, TypeError, OverflowError, RecursionError):
                break
            if part != self.parts or not is_whole:
                break
            if finished:
                self.parts, end = part + 1, file.tell()
        file.truncate(end)
        file.seek(start)

    def replay(self) -> Iterator[tuple[int, "array[int]"]]:
        """The count and words of each recorded slice. Read them all before recording more."""
        for line in iter(self._file.readline, b""):
            _, _, count, words = json.loads(line)
            yield count, array("i", words)

    def record(self, finished: bool, count: int, words: "array[int]") -> None:
        if finished or count:
            self._file.write(_line([self.parts, finished, count, words.tolist()]))
        if finished:
            self.parts += 1
            self._file.flush()
            if monotonic() - self._synced > _SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = monotonic()


@contextmanager
def opened(path: Path, index: str, query: str, is_sound: IsSound) -> Iterator[Checkpoint]:
    """The checkpoint of one query on one index, given the index's fingerprint and the query in full."""
    header = _line({"wordindex checkpoint": 1, "index": index, "query": sha256(query.encode()).hexdigest()})
    try:
        with locked(path, wait=False), path.open("a+b") as file:
            file.seek(0)
            found = file.readline(len(header))
            if found != header:
                _require_unused(path, found, header, index)
                file.truncate(0)
                file.write(header)
                file.flush()
            yield Checkpoint(file, is_sound)
    except Timeout:
        raise BadInput(f"Another search is using the checkpoint {path}. Wait for it, or name another file.") from None
    except OSError as error:
        raise BadInput(
            f"Cannot use the checkpoint {path}: {error.strerror}. Name a file that can be written."
        ) from None


def is_of(path: Path, queries: Iterable[str]) -> bool:
    """Whether a file is the checkpoint of any of some queries."""
    with suppress(OSError), path.open("rb") as file:
        header = file.readline(_LONGEST_HEADER)
        return any(sha256(query.encode()).hexdigest().encode() in header for query in queries)
    return False


def _require_unused(path: Path, found: bytes, header: bytes, index: str) -> None:
    if header.startswith(found):  # empty, or cut off as it was begun
        return
    if not found.startswith(b'{"wordindex checkpoint"'):
        raise BadInput(f"{path} is not a checkpoint, so it was left alone. Name another file.")
    if index.encode() in found:
        raise BadInput(f"{path} is the checkpoint of a different query. Repeat that command, or name another file.")
    raise BadInput(
        f"{path} is the checkpoint of a different index. Name another file, or point ",
        Named("db"),
        " at that index. If it was the default one, which has since refreshed itself, it is kept in the same folder.",
    )


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
