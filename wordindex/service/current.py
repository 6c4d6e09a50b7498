"""The index as it is on disk now."""

import gc
from contextlib import suppress
from pathlib import Path

from wordindex.errors import BadIndex
from wordindex.index import Index


class CurrentIndex:
    """Opens the file again when it has been replaced.

    Requests in flight keep the Index that they began with, which still reads the old file. A copy over the
    file itself leaves no old one, so gives 503 until it is whole.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen = self._identity()
        self._index = Index(path)

    def get(self) -> Index:
        with suppress(OSError, BadIndex):  # while the file is gone, or another has its name and is not whole
            if (identity := self._identity()) != self._seen:
                self._index, self._seen = Index(self._path), identity
                gc.collect()  # what an Index has loaded refers to itself, so is not freed at once
        return self._index

    def _identity(self) -> tuple[int, int, int]:
        status = self._path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
