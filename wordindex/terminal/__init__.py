"""Writing for a person at a terminal. Users' text stays text: it can neither drive the terminal nor break a line."""

import os
import re
import sys
from contextlib import suppress

from wordindex.messages import with_flags


def printable(text: str) -> str:
    """Text with its control characters spelt out."""
    return text if text.isprintable() else re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda c: repr(c[0])[1:-1], text)


def text_of(cell: object) -> str:
    return "" if cell is None else printable(with_flags(cell) if isinstance(cell, str) else str(cell))


def note(text: str) -> None:
    """Say something on standard error."""
    with suppress(OSError):  # nobody is listening
        print(text_of(text), file=sys.stderr)


def is_attended() -> bool:
    """Whether someone can answer a prompt: the input is a terminal, and this is the job in its foreground."""
    try:
        return sys.stdin.isatty() and (not hasattr(os, "tcgetpgrp") or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp())
    except OSError:
        return False
