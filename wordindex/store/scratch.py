"""A temporary folder for a copy of an index, which outlasts the call that makes it."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path


def scratch_folder() -> tuple[Path, Callable[[], None]]:
    """Make a folder, and give it with a function that removes it. In a forked child that does nothing."""
    folder, owner = Path(tempfile.mkdtemp(prefix="wordindex-")), os.getpid()

    def remove() -> None:
        if owner == os.getpid():
            shutil.rmtree(folder, ignore_errors=True)

    return folder, remove
