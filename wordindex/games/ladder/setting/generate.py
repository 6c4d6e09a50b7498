"""The queries for puzzles and worksheets: new ones, Carroll's, or ladders of the user's own."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from wordindex.errors import BadInput, TimedOut
from wordindex.games import LADDERS
from wordindex.games.ladder.setting.batch import batch, featuring_batch
from wordindex.games.ladder.setting.classics import classics
from wordindex.games.ladder.setting.own import OwnClues, own_ladders
from wordindex.games.ladder.setting.puzzle import Puzzle, clued
from wordindex.games.ladder.setting.requests import PuzzleRequest, SheetRequest
from wordindex.games.ladder.setting.worksheet import worksheet_of
from wordindex.games.words.breaks import words_in
from wordindex.games.words.clueing import written_clue
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.phrasing import counted, listed
from wordindex.query.declaration import HTTP, PYTHON, Cells, Columns, Output, query
from wordindex.query.fields import Argument
from wordindex.query.results import Results, until
from wordindex.terminal import draw

_FEATURING = ("featuring", "featuring_list")
_SETTLED_BY = {
    "words": ("length", "steps", "difficulty", "number", "start", "end", "related", "classic", "date", *_FEATURING),
    "classic": ("date", *_FEATURING),
    "date": ("seed", *_FEATURING),
    "related": _FEATURING,
}
_MOST_NAMED = 5


class WorksheetRequest(SheetRequest):
    puzzles: Annotated[Iterable[Puzzle], Argument("The puzzles, in order.")]


class NewWorksheetRequest(PuzzleRequest, SheetRequest):
    pass


def _cells(puzzle: Puzzle) -> Cells:
    return puzzle.start, puzzle.end, puzzle.steps, puzzle.difficulty, " ".join(puzzle.solution)


def _columns(_: Lexicon, request: PuzzleRequest) -> Columns:
    header = ("start", "end", "steps", "difficulty", "solution")
    if request.date is None:
        return Columns(header, _cells)
    return Columns((*header, "date"), lambda puzzle: (*_cells(puzzle), puzzle.date))


def _draw(_lexicon: Lexicon, _request: PuzzleRequest, found: Iterable[Puzzle]) -> None:
    for number, puzzle in enumerate(found):
        if number:
            draw.say()
        relation = f", {puzzle.relation}s" if puzzle.relation in ("opposite", "synonym") else ""
        about = f"{counted(puzzle.steps, 'step')}, {puzzle.difficulty}{relation}"
        about += f", for {puzzle.date}" if puzzle.date else ""
        about += f"; children may not know {listed(puzzle.rare)}" if puzzle.rare else ""
        draw.say((f"{puzzle.start} → {puzzle.end} ", draw.BOLD), (about, draw.QUIET))
        rungs = zip(puzzle.solution, ("", *puzzle.clues, ""), strict=True)
        draw.pairs(((f"  {word}", "" if clue else draw.BOLD), (clue, draw.QUIET)) for word, clue in rungs)


def _write(lexicon: Lexicon, request: NewWorksheetRequest, found: list[Puzzle], _: str) -> tuple[str, str]:
    return worksheet_of(found, lexicon.alphabet, request), "Open it in a browser to print it, or to save a PDF."


@query(
    name="puzzle",
    group=LADDERS,
    example="puzzle --difficulty easy --number 4 --output sheet.html",
    columns=_columns,
    view=_draw,
    output=Output(("html", "htm"), NewWorksheetRequest, _write),
)
def puzzles(whole: Lexicon, request: PuzzleRequest) -> Results[Puzzle]:
    """Make ladder puzzles with clues, fit for a classroom."""
    # All are made at once, so that a refusal comes at once. If time runs out, those made come before the TimedOut.
    _require_no_clash(request)
    listed_words = _words_in_the_list(whole, request)
    own, made, notes = OwnClues(whole, request.clue), list[Puzzle](), list[str]()
    try:
        for number, puzzle in enumerate(_unclued(whole, request, listed_words, own, notes), 1):
            made.append(clued(whole, puzzle, own.of(number, puzzle)))
            notes += own.warnings(number, puzzle)
    except TimedOut as stop:
        if not made:
            raise
        return Results(until(made, stop), notes=notes + _about_clues(whole, made, own))
    if request.words is not None:
        own.require_used(made)
    return Results(made, notes=notes + _about_clues(whole, made, own))


@query(ways=[PYTHON])
def worksheet(lexicon: Lexicon, request: WorksheetRequest) -> str:
    """Lay puzzles out as one self-contained HTML page to print, with the answer key on a page of its own."""
    return worksheet_of(list(request.puzzles), lexicon.alphabet, request)


@query(name="worksheet", ways=[HTTP], media_type="text/html")
def new_worksheet(lexicon: Lexicon, request: NewWorksheetRequest) -> str:
    """Make puzzles, as a page to print."""
    return worksheet_of(list(puzzles(lexicon, request)), lexicon.alphabet, request)


def _words_in_the_list(lexicon: Lexicon, request: PuzzleRequest) -> list[str]:
    if request.featuring_list is None:
        return []
    from wordindex.ingest.loose import entries_of  # slow to load

    return entries_of(request.featuring_list, lexicon.alphabet)


def _require_no_clash(request: PuzzleRequest) -> None:
    for option, others in _SETTLED_BY.items():
        clashing = [other for other in others if getattr(request, option) and getattr(request, other)]
        if clashing:
            raise BadInput(
                Named(option), " chooses the puzzles itself, so cannot go with ", Named(clashing[0]), ". Drop one."
            )


def _unclued(
    whole: Lexicon, request: PuzzleRequest, listed_words: Sequence[str], own: OwnClues, notes: list[str]
) -> Iterable[Puzzle]:
    if request.words is not None:
        return own_ladders(whole, request.words, request, notes)
    if request.classic:
        return classics(whole, request, notes)
    if featured := [*words_in(whole, request.featuring), *listed_words]:
        return featuring_batch(whole, featured, request, own, notes)
    return batch(whole, request, notes)


def _about_clues(lexicon: Lexicon, made: Sequence[Puzzle], own: OwnClues) -> list[str]:
    unwritten = {
        word: None
        for number, puzzle in enumerate(made, 1)
        for key, word in zip(puzzle.keys[1:-1], puzzle.solution[1:-1], strict=True)
        if key not in own.of(number, puzzle) and not written_clue(lexicon, key)
    }
    if not unwritten:
        return []
    which = f"The clues for {listed(list(unwritten))}" if len(unwritten) <= _MOST_NAMED else "Some or all of the clues"
    which = f"The clue for {next(iter(unwritten))} is" if len(unwritten) == 1 else f"{which} are"
    return [f"{which} a dictionary's or about spelling, not written for children. Read before handing out."]
