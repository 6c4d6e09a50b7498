"""Filling some of a new index's tables on another core, while the rest are filled on this one."""

import os
import signal
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from wordindex.store.writer import Writer


@contextmanager
def alongside(writer: Writer, fill: Callable[[Writer], None], worthwhile: bool) -> Iterator[None]:
    """By the end of the block, `fill` has written its tables. They must be ones that the block leaves alone.

    Where it is safe, a forked child fills an index in memory and sends it back. Otherwise, or if the child fails,
    `fill` runs here afterwards, and any error is then its own.
    """
    if not (worthwhile and _can_fork()):
        yield
        fill(writer)
        return
    reading, sending = os.pipe()
    if not (child := os.fork()):
        _send(fill, sending, reading)
    os.close(sending)
    with os.fdopen(reading, "rb") as pipe:
        try:
            yield
            image = pipe.read()
        except BaseException:
            os.kill(child, signal.SIGKILL)
            raise
        finally:
            status = os.waitpid(child, 0)[1]
    if status == 0:
        writer.copy_from(image)
    else:
        fill(writer)


def _can_fork() -> bool:
    """A lock that another thread holds would stay held in the child; and macOS's libraries do not survive a fork."""
    return (
        sys.platform == "linux"
        and threading.active_count() == 1
        and signal.getsignal(signal.SIGCHLD) == signal.SIG_DFL
        and hasattr(sqlite3.Connection, "serialize")
    )


def _send(fill: Callable[[Writer], None], sending: int, reading: int) -> NoReturn:
    """The child's whole life. It never returns to the parent's code, nor runs its clean-ups."""
    status = 1
    try:
        os.close(reading)
        memory = sqlite3.connect(":memory:")
        writer = Writer(memory)
        writer.create_tables()
        fill(writer)
        memory.commit()
        with os.fdopen(sending, "wb") as pipe:
            pipe.write(memory.serialize())
        status = 0
    finally:
        os._exit(status)
