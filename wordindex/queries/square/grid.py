"""The grid to be filled: its lines, where they cross, and the words that each may hold."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordindex.budget import Budget
from wordindex.errors import BadInput
from wordindex.options import SquareOptions
from wordindex.queries import pattern
from wordindex.queries.lookup import require
from wordindex.store.lexicon import Lexicon

LARGEST = 64

Cell = tuple[int, int]


class Line(NamedTuple):
    """A row or column. In a symmetric square, one line is both."""

    cells: tuple[Cell, ...]
    keys: tuple[str, ...]  # sorted


class Grid(NamedTuple):
    lines: list[Line]  # in the order of filling
    rows: list[int]  # the lines that are its rows
    columns: list[int]
    guests: dict[str, str]  # the spellings of given rows that are not in the lexicon


def parse_size(size: str | int) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,2})(?:[x×]([0-9]{1,2}))?", str(size).strip().lower())
    height, width = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= min(height, width) <= max(height, width) <= LARGEST:
        raise BadInput(f"--size cannot be {size!r}. Give a number from 1 to {LARGEST}, or rows and columns as in 4x5.")
    return height, width


def lay_out(lexicon: Lexicon, given: Sequence[str], options: SquareOptions, budget: Budget) -> Grid:
    texts = [row for text in given for row in text.split()]
    rows = [pattern.parse(text, lexicon.alphabet) for text in texts]
    height, width = _size(texts, rows, options)
    double = options.get("double") or height != width
    across = [tuple((r, c) if double else (min(r, c), max(r, c)) for c in range(width)) for r in range(height)]
    down = [tuple((r, c) for r in range(height)) for c in range(width)] if double else []
    fixed = _fixed_letters(texts, rows, across, lexicon)

    patterns = dict(zip(across, rows, strict=False))
    guests: dict[str, str] = {}
    words: dict[tuple[Cell, ...], tuple[str, ...]] = {}
    for text, row, cells in zip(texts, rows, across, strict=False):
        if all(map(pattern.is_letter, row)):
            key = "".join(map(str, row))
            words[cells] = (key,)
            if options.get("unlisted"):
                guests[key] = lexicon.alphabet.lower(text)
            else:  # like a ladder's ends, it may be rarer than --vocab allows
                require(lexicon.but(vocab="full", classroom=False), text, "To use it anyway, pass --unlisted.")

    picked: dict[tuple[int, int], tuple[str, ...]] = {}  # lines with the same words share them

    def line(cells: tuple[Cell, ...], is_row: bool) -> Line:
        if is_row and cells in words:
            return Line(cells, words[cells])
        budget.check()
        shelf = lexicon.shelves[len(cells)]
        bits = pattern.matching(
            [fixed.get(cell, pattern.ANY) for cell in cells], shelf, lexicon.allowed[len(cells)], budget
        )
        if is_row and cells in patterns:
            bits = pattern.matching(patterns[cells], shelf, bits, budget)
        if (len(cells), bits) not in picked:
            picked[len(cells), bits] = tuple(word.key for word in lexicon.pick(len(cells), bits))
        return Line(cells, picked[len(cells), bits])

    # Rows and columns take turns, so that each starts with as many letters known as it can.
    order = sorted([(n, False) for n in range(len(across))] + [(n, True) for n in range(len(down))])
    lines = [line(down[n] if is_column else across[n], not is_column) for n, is_column in order]
    row_lines = [place for place, (_, is_column) in enumerate(order) if not is_column]
    return Grid(
        lines,
        row_lines,
        [place for place, (_, is_column) in enumerate(order) if is_column] or row_lines,
        guests,
    )


def _size(texts: list[str], rows: list[pattern.Pattern], options: SquareOptions) -> tuple[int, int]:
    sized = [(text, len(row)) for text, row in zip(texts, rows, strict=True) if pattern.STAR not in row]
    for text, length in sized:
        if length != sized[0][1]:
            raise BadInput(
                f"{sized[0][0]!r} and {text!r} differ in length ({sized[0][1]} and {length}). Give rows of one length."
            )
    if "size" not in options and not sized:
        raise BadInput("Give the first rows, as in `square heart`, or a size, as in `square --size 4`.")
    height, width = parse_size(options.get("size", sized[0][1] if sized else 0))
    if sized and sized[0][1] != width:
        raise BadInput(f"{sized[0][0]!r} has {sized[0][1]} letters, but --size asks for rows of {width}. Change one.")
    if len(rows) > height:
        raise BadInput(
            f"There are {len(rows)} rows, but room for {height}. Give fewer, or a --size such as {len(rows)}x{width}."
        )
    return height, width


def _fixed_letters(
    texts: list[str], rows: list[pattern.Pattern], across: list[tuple[Cell, ...]], lexicon: Lexicon
) -> dict[Cell, str]:
    fixed: dict[Cell, str] = {}
    for number, (row, cells) in enumerate(zip(rows, across, strict=False)):
        for position, (token, cell) in enumerate(zip(() if pattern.STAR in row else row, cells, strict=False)):
            if pattern.is_letter(token) and fixed.setdefault(cell, str(token)) != token:
                theirs, ours = lexicon.alphabet.spell(fixed[cell] + str(token))
                raise BadInput(
                    f"{texts[position]!r} and {texts[number]!r} disagree: row {position + 1}, column {number + 1} is "
                    f"{theirs!r}, but row {number + 1}, column {position + 1} is {ours!r}. "
                    "A square reads the same down as across: change a row, or pass --double."
                )
    return fixed
