"""The command line: parse, call, print."""

import gc
import io
import os
import sys

from wordindex.cli.status import BAD_INPUT, INTERRUPTED, status_after
from wordindex.terminal import note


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
        sys.exit(status_after(error))
    finally:
        gc.freeze()  # spares Python a last search for cycles as it exits, a tenth of a quick command's time
