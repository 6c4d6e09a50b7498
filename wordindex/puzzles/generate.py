"""The query for puzzles: new ones, Carroll's, or ladders of the user's own."""

from collections.abc import Iterable, Sequence

from wordindex.errors import BadInput, TimedOut
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.phrasing import listed
from wordindex.puzzles.batch import batch, featuring_batch
from wordindex.puzzles.classics import classics
from wordindex.puzzles.clues import written_clue
from wordindex.puzzles.own import OwnClues, own_ladders
from wordindex.puzzles.puzzle import Puzzle, clued
from wordindex.queries.breaks import words_in
from wordindex.requests import PuzzleRequest
from wordindex.results import Results, until

_FEATURING = ("featuring", "featuring_list")
_SETTLED_BY = {
    "words": ("length", "steps", "difficulty", "number", "start", "end", "related", "classic", "date", *_FEATURING),
    "classic": ("date", *_FEATURING),
    "date": ("seed", *_FEATURING),
    "related": _FEATURING,
}
_MOST_NAMED = 5


def puzzles(whole: Lexicon, request: PuzzleRequest, listed_words: Sequence[str]) -> Results[Puzzle]:
    """`whole` is the index's full vocab, in the dictionary that the puzzles' words are to come from.

    All are made at once, so that a refusal comes at once. If time runs out, those made come before the `TimedOut`.
    """
    _require_no_clash(request)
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


def _require_no_clash(request: PuzzleRequest) -> None:
    for option, others in _SETTLED_BY.items():
        for other in others if getattr(request, option) else ():
            if getattr(request, other):
                raise BadInput(
                    Named(option), " chooses the puzzles itself, so cannot go with ", Named(other), ". Drop one."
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
