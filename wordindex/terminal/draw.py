"""What views are drawn with: styled lines, tables and grids.

Rich is slow to import, and a pipe never needs it, so it is loaded by the first thing that is drawn.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, islice
from typing import TYPE_CHECKING

from wordindex.alphabet import Alphabet
from wordindex.terminal import text_of

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

Piece = str | tuple[str, str]  # some text, perhaps with its style
Row = Sequence[object]

BOLD, MARK, GOOD, BAD, QUIET = "bold", "bold yellow", "bold green", "bold red", "dim"
_MOST_IN_A_TABLE = 300  # Rich lays a table out at about a millisecond a row; longer ones are just padded


@cache
def _console() -> "Console":
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False)


def _text(*pieces: Piece) -> "Text":
    from rich.text import Text

    return Text.assemble(*(text_of(each) if isinstance(each, str) else (text_of(each[0]), each[1]) for each in pieces))


def width() -> int:
    return _console().width


def say(*pieces: Piece) -> None:
    """Print one line."""
    _console().print(_text(*pieces))


def ask(*pieces: Piece) -> str:
    return _console().input(_text(*pieces))


def lines(rows: Iterable[Sequence[str]]) -> None:
    """Print each row's words with spaces between. It is quick enough for any number."""
    for row in rows:
        print(text_of(" ".join(row)))


def across(items: Iterable[str]) -> None:
    """Print short items in even columns that fill the terminal's width, a row at a time."""
    from rich.cells import cell_len

    texts = list(map(text_of, items))
    size = max(map(cell_len, texts), default=0) + 2
    count = max((width() + 2) // size, 1)
    for start in range(0, len(texts), count):
        print("".join(text + " " * (size - cell_len(text)) for text in texts[start : start + count]).rstrip())


def table(header: Sequence[str], rows: Iterable[Row]) -> None:
    from rich import box
    from rich.table import Table

    rest = iter(rows)
    first = list(islice(rest, _MOST_IN_A_TABLE + 1))
    numeric = [any(isinstance(row[n], int | float) for row in first) for n in range(len(header))]
    if len(first) > _MOST_IN_A_TABLE:
        return _padded(header, first, rest, numeric)
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name, is_numeric in zip(header, numeric, strict=True):
        drawn.add_column(_text(name), justify="right" if is_numeric else "left", overflow="fold")
    for row in first:
        drawn.add_row(*(_text(text_of(cell)) for cell in row))
    return _console().print(drawn)


def _padded(header: Sequence[str], first: list[Row], rest: Iterable[Row], numeric: list[bool]) -> None:
    """Print a table with its columns as wide as the first rows need."""
    widths = [min(max(len(text_of(row[n])) for row in (header, *first)) + 2, 30) for n in range(len(header))]

    def padded(row: Row) -> str:
        cells = zip(map(text_of, row), widths, numeric, strict=True)
        return "  ".join(cell.rjust(width) if right else cell.ljust(width) for cell, width, right in cells).rstrip()

    say((padded(header), BOLD))
    for row in chain(first, rest):
        print(padded(row))


def pairs(rows: Iterable[tuple[Piece, Piece]]) -> None:
    """Print two columns, of which the second may wrap."""
    from rich.table import Table

    drawn = Table.grid(padding=(0, 2))
    drawn.add_column(no_wrap=True)
    drawn.add_column(overflow="fold")
    for left, right in rows:
        drawn.add_row(_text(left), _text(right))
    _console().print(drawn)


def facts(rows: Iterable[Row]) -> None:
    """Print each row's first cell as a label for the rest."""
    pairs(((text_of(name), QUIET), "  ".join(map(text_of, values))) for name, *values in rows)


def grid(keys: Iterable[str], alphabet: Alphabet, marked: tuple[int, int] | None = None) -> None:
    """Print some keys as rows of boxed capitals, perhaps with one row and column picked out."""
    from rich import box
    from rich.table import Table

    drawn = Table(box=box.SQUARE, show_header=False, show_lines=True, border_style=QUIET)
    for row, key in enumerate(keys):
        letters = enumerate(map(alphabet.upper, alphabet.spell(key)))
        drawn.add_row(*(_text((letter, MARK if (row, column) == marked else BOLD)) for column, letter in letters))
    _console().print(drawn)
