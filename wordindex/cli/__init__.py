"""The command line: parse, call, print."""

import gc
import io
import os
import re
import sys
from collections.abc import Callable

from wordindex.errors import TimedOut, WordIndexError
from wordindex.messages import with_flags

FOUND, NO_ANSWER, BAD_INPUT, TIMED_OUT, INTERRUPTED = 0, 1, 2, 3, 130


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    # A command makes many objects and few cycles, so looking for those at the usual rate only wastes time.
    gc.set_threshold(100_000)
    try:
        from wordindex.cli.app import make_app

        make_app(sys.argv[1:2])(prog_name="wordindex", windows_expand_args=False)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()  # spares Python a last search for cycles as it exits, a tenth of a quick command's time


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
    except OSError as error:
        # Python would try the dead stream again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
            return FOUND
        note(f"Cannot write {error.filename or 'the output'}: {error.strerror}. Check the folder and the disk.")
        return BAD_INPUT


def note(text: str) -> None:
    print(printable(with_flags(text)), file=sys.stderr)


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that it can neither drive a terminal nor break a line."""
    return text if text.isprintable() else re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda c: repr(c[0])[1:-1], text)
