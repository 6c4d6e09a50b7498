"""Boggle: words traced through neighbouring cells of a grid, each cell at most once."""

import re
from collections.abc import Iterable, Sequence
from math import isqrt
from typing import Annotated, Literal, NamedTuple

from wordindex.engine.boards.wordgraph import MOST_LETTERS, WordGraph, graph_columns
from wordindex.engine.daily.tracing import Numbering, Tracer
from wordindex.errors import BadInput
from wordindex.games import TODAYS
from wordindex.games.daily.hints import (
    Hinting,
    Hints,
    counts_of,
    draw_hints_first,
    hints_for,
)
from wordindex.games.daily.letters import by_fame, is_offensive, words_from
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import counted, listed, marked
from wordindex.query.declaration import PAGE, Cells, Columns, query
from wordindex.query.fields import Argument, Option
from wordindex.query.request import Paged, Scoped
from wordindex.query.results import Listed
from wordindex.terminal import draw

POINTS = (1, 1, 1, 1, 1, 2, 3, 5, 11)  # by a word's length
MOST_CELLS, LONGEST_CELL = 10_000, 8
HOLES = "#.-_"

_CELL = re.compile(r"\[[^\[\]]*\]|.", re.DOTALL)
_BYTES_A_NUMBERING = 1_000_000


class Traced(NamedTuple):
    word: str
    points: int
    path: tuple[tuple[int, int], ...]  # each cell's row and column, from 0
    key: str
    offensive: bool = False


class Grid(NamedTuple):
    cells: list[list[str]]


class BoggleRequest(Scoped, Paged):
    rows: Annotated[tuple[str, ...], Argument("The grid, a row at a time. q is Qu, and # a hole.", "ROW")]
    min_length: Annotated[int, Option("The fewest letters in a word.", minimum=2)] = 3
    sort: Annotated[Literal["common", "points"], Option("The best known first, or the longest.")] = "common"


class BoggleHintsRequest(BoggleRequest, Hinting):
    pass


def _cells(found: Traced) -> Cells:
    return found.word, found.points, " ".join(f"{row + 1},{column + 1}" for row, column in found.path)


def _draw(lexicon: Lexicon, request: BoggleRequest, found: Iterable[Traced]) -> None:
    words, grid = list(found), grid_of(lexicon, request.rows)
    every = boggle(lexicon, request.as_a(BoggleRequest, limit=None, offset=0))
    draw_hints_first(_hints_about(lexicon, every))
    longest = max(every, key=lambda each: (not each.offensive, len(each.key)))
    steps, width = (
        {cell: step for step, cell in enumerate(longest.path, 1)},
        max(len(cell) for row in grid for cell in row),
    )
    draw.say((f"The longest is {marked(longest.word, longest.offensive)}:", draw.BOLD))
    for r, row in enumerate(grid):
        faces = (
            f"{lexicon.alphabet.in_capitals(cell) or '·':>{width + 1}}{steps.get((r, c), ''):<3}"
            for c, cell in enumerate(row)
        )
        draw.say(*((face, draw.GOOD if (r, c) in steps else draw.QUIET) for c, face in enumerate(faces)))
    draw.say()
    draw.across(f"{marked(each.word, each.offensive)} {each.points}" for each in words)


@query(
    group=TODAYS,
    example="boggle pers latg sine ters",
    columns=Columns(("word", "points", "path"), _cells),
    view=_draw,
    none="No word can be traced through that grid.",
)
def boggle(lexicon: Lexicon, request: BoggleRequest) -> Listed[Traced]:
    """Find every word that can be traced through neighbouring letters, with its path and points.

    Put a cell of several letters in brackets, as in [th]. A q is Qu, unless it is written [q].
    """
    grid = grid_of(lexicon, request.rows)
    cells, width = [cell for row in grid for cell in row], len(grid[0])
    numbering, places = _numbering_for(lexicon, "".join(dict.fromkeys("".join(cells))), request)
    points = [0 if length < request.min_length else POINTS[min(length, len(POINTS) - 1)] for length in range(256)]
    tracer = Tracer(numbering, width, len(grid), points, request.budget.check)
    paths = tracer.paths([cell.translate(places) for cell in cells])
    by_word = {lexicon.words.find("".join(map(cells.__getitem__, path))): path for path in paths}

    def record(word: int) -> Traced:
        key, path = lexicon.words.key(word), tuple(divmod(place, width) for place in by_word[word])
        return Traced(lexicon.spellings(word)[0], points[len(key)], path, key, is_offensive(lexicon, word))

    found = list(map(record, by_fame(lexicon, sorted(by_word))))
    if request.sort == "points":
        found.sort(key=lambda each: -len(each.key))
    return Listed(found).cut_to(request.limit, request.offset)


@hints_for(boggle)
def boggle_hints(lexicon: Lexicon, request: BoggleHintsRequest) -> Hints:
    """Give hints, and no answer: the words' total, and where the longest begins."""
    return _hints_about(lexicon, boggle(lexicon, request.as_a(BoggleRequest, limit=None, offset=0)))


def _hints_about(lexicon: Lexicon, found: Listed[Traced]) -> Hints:
    hints = [f"{counted(len(found), 'word')}, worth {counted(sum(each.points for each in found), 'point')}."]
    if longest := max((each for each in found if not each.offensive), key=lambda each: len(each.key), default=None):
        (row, column), first = longest.path[0], lexicon.alphabet.in_capitals(longest.key[0])
        where = f"the {first} in row {row + 1}, column {column + 1}"
        hints.append(f"The longest has {len(longest.key)} letters, and begins at {where}.")
    return Hints(tuple(hints), counts_of((each.key for each in found), lexicon.alphabet))


@query(name="boggle-grid", ways=[PAGE], is_quick=True)
def boggle_grid(lexicon: Lexicon, request: BoggleRequest) -> Grid:
    """Give a grid's cells, as they were read."""
    return Grid([[lexicon.alphabet.in_capitals(cell) for cell in row] for row in grid_of(lexicon, request.rows)])


def grid_of(lexicon: Lexicon, given: Sequence[str]) -> list[list[str]]:
    """Each cell's key, which is empty for a hole. A qu is one cell, if that makes the rows of one length."""
    lines = [line for text in given for line in re.split(r"[\r\n/]+", text) if line.strip()]
    if sum(map(len, lines)) > 4 * MOST_CELLS:
        raise BadInput(f"The grid is over the limit of {MOST_CELLS:,} cells. Give a smaller one.")
    rows = _rows_in(lines, is_one_column=len(lines) > len(given))
    readings = [[_cells_in(lexicon, row, joins) for row in rows] for joins in (True, False)]
    for grid in map(_squared, readings):
        if len(set(map(len, grid))) == 1 and any(map(any, grid)):
            if len(grid) * len(grid[0]) > MOST_CELLS:
                raise BadInput(f"The grid is over the limit of {MOST_CELLS:,} cells. Give a smaller one.")
            return grid
    sizes = listed([str(len(row)) for row in readings[0]] or ["no"])
    raise BadInput(f"The rows have {sizes} cells, but must be of one length and have letters. Write # for a hole.")


def _rows_in(lines: list[str], is_one_column: bool) -> list[str]:
    """Spaces part the rows; unless they mostly part single letters, and so the cells."""
    spaced = [re.findall(r"[^\s,;|]+", line) for line in lines]
    pieces = [piece for line in spaced for piece in line]
    if 3 * sum(len(piece) == 1 for piece in pieces) <= 2 * len(pieces):
        return ["".join(line) for line in spaced] if lines[1:] else pieces
    cells = [[f"[{piece}]" if len(piece) > 1 and "[" not in piece else piece for piece in line] for line in spaced]
    if len(lines) > 1 and (len(lines) < len(pieces) or is_one_column):
        return ["".join(line) for line in cells]
    flat, side = [cell for line in cells for cell in line], isqrt(len(pieces))
    if side * side != len(flat):
        raise BadInput(f"Those {len(flat)} letters make no square, so show where each row ends, as in: pers latg sine")
    return ["".join(flat[start : start + side]) for start in range(0, len(flat), side)]


def _squared(rows: list[list[str]]) -> list[list[str]]:
    """Sixteen letters with nothing to show where a row ends are four rows of four."""
    cells = [cell for row in rows for cell in row]
    side = isqrt(len(cells))
    is_unbroken = len(rows) == 1 and side > 3 and side * side == len(cells)
    return [cells[start : start + side] for start in range(0, len(cells), side)] if is_unbroken else rows


def _cells_in(lexicon: Lexicon, row: str, joins: bool) -> list[str]:
    alphabet, cells = lexicon.alphabet, list[str]()
    has_qu = alphabet.rules.builtin
    for piece in _CELL.findall(alphabet.fold_tiles(re.sub(r"(?i)(?<!\[)qu", "q", row) if joins and has_qu else row)):
        key = "" if piece in HOLES else piece[1:-1] if len(piece) > 2 else piece
        alphabet.require_letters(key, row, "Give letters, with # for a hole and [th] for a cell of several.")
        if len(key) > LONGEST_CELL:
            raise BadInput(f"{piece[:20]!r} is over the limit of {LONGEST_CELL} letters for a cell. Split it.")
        cells.append("qu" if has_qu and piece == "q" else key)
    return cells


def _numbering_for(lexicon: Lexicon, letters: str, request: BoggleRequest) -> tuple[Numbering, dict[int, int]]:
    """A graph of the words, and each letter's place in it. For a large alphabet, it is of the grid's letters alone."""
    alphabet = lexicon.alphabet
    if len(alphabet.letters) < MOST_LETTERS:
        if Numbering not in lexicon.prepared:
            with lexicon.reader.blamed():
                lexicon.prepared[Numbering] = Numbering(lexicon.word_graph)
            lexicon.library.charge(_BYTES_A_NUMBERING)
        places = {ord(letter): place for place, letter in enumerate(alphabet.letters)}
        return lexicon.prepared[Numbering], dict.fromkeys(map(ord, letters), MOST_LETTERS) | places
    if len(letters) > MOST_LETTERS:
        raise BadInput(
            f"The grid has {len(letters)} different letters, and the most is {MOST_LETTERS}. Give a smaller one."
        )
    places = {ord(letter): place for place, letter in enumerate(letters)}
    keys = (lexicon.words.key(word).translate(places) for word in words_from(lexicon, letters, 2, request))
    return Numbering(WordGraph(graph_columns(sorted(keys)))), places
