"""The queries that only the page asks: a file as the values that it edits, and those values as a document again."""

import re
from collections import Counter
from typing import Annotated, NamedTuple

from wordindex.errors import BadInput
from wordindex.games.crossword.document import TEXTS, Crossword, crossword_in, face_of, is_ipuz
from wordindex.games.crossword.grid import EMPTY, LARGEST, Grid, parse_grid
from wordindex.games.crossword.markup import from_plain, to_plain
from wordindex.games.crossword.queries import OpenRequest, open_crossword
from wordindex.games.crossword.requests import Printing, Rows
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.declaration import PAGE, query
from wordindex.query.fields import Option
from wordindex.query.request import Uploading

CIRCLE, BAR_RIGHT, BAR_BELOW = "ORB"


class Opened(NamedTuple):
    """The fields are those of the page's address."""

    grid: str
    marks: str
    clue: list[str]  # each as ENTRY=text
    title: str
    author: str
    copyright: str
    remarks: str  # its notes. To the page, an answer's notes are the service's own
    source: str  # the whole document, unless the file was only a grid


class Draft(NamedTuple):
    text: str  # of an .ipuz file
    names: dict[str, str]  # each slot's name in that, by its usual one
    clue: list[str]  # those of the setter's that it does not have yet


class DraftRequest(Printing):
    rows: Rows
    marks: Annotated[str, Option("Circles and bars, by square: as in 0O.7R.12RB.", "MARKS", long=True)] = ""
    source: Annotated[str, Option("The document that the crossword was opened from.", "TEXT", long=True)] = ""


@query(name="crossword-opening", ways=[PAGE])
def opening(lexicon: Lexicon, request: Uploading) -> Opened:
    """Read a crossword's file, as the values that the page edits."""
    text = open_crossword(lexicon, OpenRequest({"data": request.content}))
    document = crossword_in([text], lexicon.alphabet)
    if not 2 <= document.width <= LARGEST or document.height > LARGEST:
        size = f"{document.width} by {document.height}"
        raise BadInput(f"Its grid is {size}, but the page takes sides from 2 to {LARGEST}. Use `wordindex fill` on it.")
    grid, clues = document.grid(lexicon.alphabet), _clues_of(document)
    entries = {slot.name: grid.text_of(slot) for slot in grid.slots() if EMPTY not in grid.text_of(slot)}
    counts = Counter(entries.values())
    # The page keeps a clue by its entry, so one for an entry that is unfinished or repeated stays with the source.
    own = [
        f"{face_of(entry, lexicon.alphabet)}={clues[name]}"
        for name, entry in entries.items()
        if counts[entry] == 1 and clues.get(name)
    ]
    title, author, copyright, notes = (_on_one_line(document.text(name)) for name in TEXTS)
    rows, source = "/".join(grid.rows(lexicon.alphabet)), document.to_ipuz() if is_ipuz(text) else ""
    return Opened(rows, _marks_of(document, grid), own, title, author, copyright, notes, source)


@query(name="crossword-draft", ways=[PAGE], is_quick=True)
def draft(lexicon: Lexicon, request: DraftRequest) -> Draft:
    """Make a document of the crossword on the page. What the setter has not changed stays as its source had it."""
    from wordindex.games.crossword.revising import revised

    grid = parse_grid(request.rows, lexicon.alphabet)
    marks = {(int(square), sign) for square, signs in re.findall(r"(\d{1,4})(\D+)", request.marks) for sign in signs}
    steps = {BAR_RIGHT: 1, BAR_BELOW: grid.width}
    grid = grid._replace(bars=frozenset((square, square + steps[sign]) for square, sign in marks if sign in steps))
    source = crossword_in([request.source] if request.source else request.rows, lexicon.alphabet)
    if (source.width, len(source.squares)) != (grid.width, grid.size):
        raise BadInput("The grid is not the size of the file that it came from. Open the file again.")
    document = revised(source, grid, {square for square, sign in marks if sign == CIRCLE}, lexicon.alphabet)

    texts = {name: getattr(request, name) or "" for name in TEXTS}
    changes = {name: from_plain(text) for name, text in texts.items() if text != _on_one_line(document.text(name))}
    names = {usual.name: own.name for usual, own in zip(grid.slots(), document.slots(), strict=True)}
    held, written = _clues_of(document), (each.partition("=") for each in request.clue)
    new = [f"{names[name]}={text}" for name, _, text in written if name in names and held.get(names[name]) != text]
    return Draft(document.with_fields(**changes).to_ipuz(), names, new)


def _clues_of(document: Crossword) -> dict[str, str]:
    return {clue.slot: _on_one_line(clue.markup) for clue in reversed(document.clues)}


def _on_one_line(markup: str) -> str:
    """Markup as a box on the page holds it."""
    return " ".join(to_plain(markup).split())


def _marks_of(document: Crossword, grid: Grid) -> str:
    def signs_of(square: int) -> str:
        signs = {
            CIRCLE: document.squares[square].is_circled,
            BAR_RIGHT: (square, square + 1) in grid.bars and (square + 1) % grid.width,
            BAR_BELOW: (square, square + grid.width) in grid.bars and square + grid.width < grid.size,
        }
        return "".join(sign for sign, applies in signs.items() if applies)

    return ".".join(f"{square}{signs}" for square in range(grid.size) if (signs := signs_of(square)))
