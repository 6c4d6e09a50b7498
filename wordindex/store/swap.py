"""Replacing an index so that readers, and a crash at any moment, see the old file or the new."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from wordindex.errors import BadIndex
from wordindex.messages import Named


class Unwritable(BadIndex):
    """An index cannot be written or replaced."""


@contextmanager
def locked(path: Path, *, wait: bool) -> Iterator[None]:
    """Be the only writer of a file, leaving no lock behind. Without `wait`, a rival raises filelock's Timeout."""
    lock = path.with_name(f".{path.name}.lock")
    with FileLock(lock, blocking=wait):
        try:
            yield
        finally:
            # A waiting writer notices that its lock file was removed and starts again. Windows refuses.
            with suppress(OSError):
                lock.unlink()


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """Wait to be the only writer of an index, and give the path for its draft.

    The draft has a fixed name, so whatever a killed writer left there is cleared by the next.
    """
    path = path.resolve()
    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(path, wait=True):
            draft.unlink(missing_ok=True)
            try:
                yield draft
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error.strerror or str(error)) from None


def swap_in(draft: Path, path: Path) -> None:
    """Make a finished draft the index, through any symbolic link and with the old file's owner and permissions."""
    path = path.resolve()
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    if path.exists():
        shutil.copymode(path, draft)
        with suppress(OSError, AttributeError):  # only some users may, and Windows has no such call
            os.chown(draft, path.stat().st_uid, path.stat().st_gid)
    try:
        for ending in ("-wal", "-shm", "-journal"):  # another client's, which SQLite would apply to the new file
            path.with_name(path.name + ending).unlink(missing_ok=True)
        draft.replace(path)
    except PermissionError:
        raise Unwritable(
            f"Cannot replace {path}. On Windows that fails while a program has it open: close it and try again."
        ) from None


def unwritable(path: Path, cause: str) -> Unwritable:
    return Unwritable(
        f"Cannot write {path}: {cause}. Any index there is unchanged. "
        "Check the disk's free space and the folder's permissions, or choose another ",
        Named("db"),
        ".",
    )
