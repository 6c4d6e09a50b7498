"""Exit statuses, and the one that each way of stopping gives."""

import errno
import os
import sys
from collections.abc import Callable

from wordindex.errors import TimedOut, WordIndexError
from wordindex.terminal import note

FOUND, NO_ANSWER, BAD_INPUT, TIMED_OUT, UNEXPECTED, INTERRUPTED = 0, 1, 2, 3, 70, 130


def status_of(command: Callable[[], int]) -> int:
    """Run a command, turning each way that it can stop into a message and an exit status."""
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except WordIndexError as error:
        note(error.message)
        return TIMED_OUT if isinstance(error, TimedOut) else BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return status_after(error)


def status_after(error: Exception) -> int:
    if isinstance(error, OSError) and not error.filename:
        # Python would try the dead stream again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):  # the reader has had enough, as `head` does
            return FOUND
        note(f"Cannot use standard input or output: {error.strerror}. Check where they go, and the disk.")
        return BAD_INPUT
    if os.environ.get("WORDINDEX_DEBUG"):
        sys.excepthook(type(error), error, error.__traceback__)
    note(f"An unexpected error: {error!r}. `wordindex verify` checks the index; WORDINDEX_DEBUG=1 shows where it was.")
    return UNEXPECTED


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)
