"""Building the default index again, when all it has is an earlier edition of the built-in dictionary."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from wordindex.errors import WordIndexError
from wordindex.ingest.build import build
from wordindex.query.request import Progress
from wordindex.store.reader import Reader


def refresh(old: Reader, progress: Progress | None) -> Path | None:
    """Gives the path at which the earlier index is kept, since a checkpoint resumes only on its own index.

    If the index cannot be written, or building would lose something of the user's, it is left as it is.
    """
    earlier = old.path.with_suffix(f".{zlib.crc32(str(old.lists[0].stamp).encode()):08x}.db")
    if old.file != old.path:
        return None
    try:
        with suppress(FileExistsError):
            os.link(old.path.resolve(), earlier)
        old.close()
        build(db=old.path, progress=progress)
    except (OSError, WordIndexError):
        with suppress(OSError):
            if earlier.samefile(old.path):
                earlier.unlink()
        return None
    return earlier
