"""CSV that is safe to open in a spreadsheet."""

from collections.abc import Iterable, Sequence
from typing import TextIO

from wordindex.terminal import printable

BYTE_ORDER_MARK = "\ufeff"  # Excel garbles accents without one


def write_csv(file: TextIO, rows: Iterable[Sequence[object]]) -> None:
    import csv

    csv.writer(file, lineterminator="\n").writerows(map(_inert, row) for row in rows)


def _inert(cell: object) -> object:
    """Quote any text that starts like a formula, which a spreadsheet would run."""
    if not isinstance(cell, str):
        return cell
    text = "\n".join(map(printable, cell.split("\n")))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
