"""The command line: parse, call, print."""

import errno
import gc
import io
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress

from wordindex.errors import TimedOut, WordIndexError
from wordindex.messages import with_flags

FOUND, NO_ANSWER, BAD_INPUT, TIMED_OUT, UNEXPECTED, INTERRUPTED = 0, 1, 2, 3, 70, 130


def main() -> None:
    has_output = sys.stdout is not None
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by whoever started the command
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    if not has_output:
        note("Standard output is closed. Send it to a file, or to the null device.")
        sys.exit(BAD_INPUT)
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
    except Exception as error:
        sys.exit(_status_after(error))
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
    except Exception as error:
        return _status_after(error)


def _status_after(error: Exception) -> int:
    if isinstance(error, OSError) and not error.filename:
        # Python would try the dead stream again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_closed_pipe(error):  # the reader has had enough, as `head` does
            return FOUND
        note(f"Cannot use standard input or output: {error.strerror}. Check where they go, and the disk.")
        return BAD_INPUT
    if os.environ.get("WORDINDEX_DEBUG"):
        sys.excepthook(type(error), error, error.__traceback__)
    note(f"An unexpected error: {error!r}. `wordindex verify` checks the index; WORDINDEX_DEBUG=1 shows where it was.")
    return UNEXPECTED


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def note(text: str) -> None:
    with suppress(OSError):  # nobody is listening
        print(printable(with_flags(text)), file=sys.stderr)


def printable(text: str) -> str:
    """Text with its control characters spelt out, so that it can neither drive a terminal nor break a line."""
    return text if text.isprintable() else re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda c: repr(c[0])[1:-1], text)
