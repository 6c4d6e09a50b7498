"""The grid to be filled: its lines, where they cross, and the words that each may hold."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordindex.checks import refusal
from wordindex.engine.arrays import Mask
from wordindex.engine.patterns import ANY, STAR, Pattern, matching
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Adjusted, Named, Remedy
from wordindex.queries import pattern
from wordindex.queries.lookup import OR_UNLISTED, require
from wordindex.requests import SquareRequest

LARGEST = 64

Cell = tuple[int, int]


class Line(NamedTuple):
    """A row or column. In a symmetric square, one line is both."""

    cells: tuple[Cell, ...]
    words: Mask  # that it may hold
    given: str | None = None  # or the key that it was given


class Grid(NamedTuple):
    lines: list[Line]  # in the order of filling
    rows: list[int]  # the lines that are its rows
    columns: list[int]
    unlisted: dict[str, str]  # the spellings of given rows that need not be in any list


def parse_size(size: str | int) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,2})(?:[x×]([0-9]{1,2}))?", str(size).strip().lower())
    height, width = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= min(height, width) <= max(height, width) <= LARGEST:
        raise refusal("size", size, f"Give a number from 1 to {LARGEST}, or rows and columns as in 4x5.")
    return height, width


def lay_out(lexicon: Lexicon, given: Sequence[str], request: SquareRequest) -> Grid:
    texts = [row for text in given for row in text.split()]
    rows = [pattern.parse(text, lexicon.alphabet) for text in texts]
    height, width = _size(texts, rows, request.size)
    double = request.double or height != width
    across = [tuple((r, c) if double else (min(r, c), max(r, c)) for c in range(width)) for r in range(height)]
    down = [tuple((r, c) for r in range(height)) for c in range(width)] if double else []
    fixed = _fixed_letters(texts, rows, across, lexicon)
    keys = ["".join(map(str, row)) if all(map(pattern.is_letter, row)) else None for row in rows]
    whole_rows = {key: text for key, text in zip(keys, texts, strict=True) if key}
    for text in () if request.unlisted else whole_rows.values():
        require(lexicon.rescoped(vocab="full", clean=False), text, OR_UNLISTED)  # like a ladder's ends

    def line(number: int, is_column: bool) -> Line:
        request.budget.check()
        cells = down[number] if is_column else across[number]
        own, key = (rows[number], keys[number]) if number < len(rows) and not is_column else ([STAR], None)
        shelf, check = lexicon.shelves[len(cells)], request.budget.check
        if key:
            return Line(cells, shelf.nothing, key)
        words = matching([fixed.get(cell, ANY) for cell in cells], shelf, lexicon.allowed[len(cells)], check)
        return Line(cells, matching(own, shelf, words, check))

    # Rows and columns take turns, so that each starts with as many letters known as it can.
    order = sorted([(n, False) for n in range(len(across))] + [(n, True) for n in range(len(down))])
    row_lines = [place for place, (_, is_column) in enumerate(order) if not is_column]
    column_lines = [place for place, (_, is_column) in enumerate(order) if is_column]
    unlisted = {key: lexicon.alphabet.lower(text) for key, text in whole_rows.items() if request.unlisted}
    return Grid([line(*each) for each in order], row_lines, column_lines or row_lines, unlisted)


def _size(texts: list[str], rows: list[Pattern], size: str | int | None) -> tuple[int, int]:
    sized = [(text, len(row)) for text, row in zip(texts, rows, strict=True) if STAR not in row]
    for text, length in sized:
        if length != sized[0][1]:
            raise BadInput(
                f"{sized[0][0]!r} and {text!r} differ in length ({sized[0][1]} and {length}). Give rows of one length."
            )
    if sized and sized[0][1] > LARGEST:
        raise BadInput(
            f"A row has {sized[0][1]} letters, but a square's side is at most {LARGEST}. Give a shorter one."
        )
    if size is None and not sized:
        raise BadInput("Give the first rows, such as heart, or a size, as in ", Remedy("size", 4), ".")
    height, width = parse_size(sized[0][1] if size is None else size)
    if sized and sized[0][1] != width:
        raise BadInput(
            f"{sized[0][0]!r} has {sized[0][1]} letters, but ", Named("size"), f" asks for rows of {width}. Change one."
        )
    if len(rows) > height:
        larger = f"{len(rows)}x{width}"
        raise BadInput(
            f"There are {len(rows)} rows, but room for {height}. Give fewer, or a ",
            Adjusted("size", larger),
            f" such as {larger}.",
        )
    return height, width


def _fixed_letters(
    texts: list[str], rows: list[Pattern], across: list[tuple[Cell, ...]], lexicon: Lexicon
) -> dict[Cell, str]:
    fixed: dict[Cell, str] = {}
    for number, (row, cells) in enumerate(zip(rows, across, strict=False)):
        for position, (token, cell) in enumerate(zip(() if STAR in row else row, cells, strict=False)):
            if pattern.is_letter(token) and fixed.setdefault(cell, str(token)) != token:
                theirs, ours = lexicon.alphabet.spell(fixed[cell] + str(token))
                raise BadInput(
                    f"{texts[position]!r} and {texts[number]!r} disagree: row {position + 1}, column {number + 1} is "
                    f"{theirs!r}, but row {number + 1}, column {position + 1} is {ours!r}. "
                    "A square reads the same down as across: change a row, or pass ",
                    Remedy("double", True),
                    ".",
                )
    return fixed
