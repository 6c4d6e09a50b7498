"""Ladders for the words of a list that suit them. Each of those is a rung to fill in."""

from collections.abc import Iterator, Sequence

from wordindex.games.ladder.setting.brief import Brief
from wordindex.games.ladder.setting.own import own_ladders
from wordindex.games.ladder.setting.placing import Placing
from wordindex.games.ladder.setting.puzzle import Keys, Puzzle, clued
from wordindex.games.ladder.setting.requests import PuzzleRequest
from wordindex.games.ladder.setting.setter import Setter
from wordindex.games.sheets.requests import SheetsRequest
from wordindex.games.sheets.spelling_list import Entry
from wordindex.games.words.clueing import written_clue
from wordindex.lexicon.classroom import YOUNGER
from wordindex.lexicon.lexicon import Lexicon

_STEPS = range(3, 5)  # a week's words take long enough. A word that few others are near gets two


def given_ladders(lexicon: Lexicon, entries: Sequence[Entry], request: SheetsRequest) -> list[Puzzle]:
    made = own_ladders(lexicon, request.ladder, request.as_a(PuzzleRequest), []) if request.ladder else []
    return [clued(lexicon, puzzle, _own_clues(entries)) for puzzle in made]


def new_ladders(
    lexicon: Lexicon, entries: Sequence[Entry], request: SheetsRequest, seed: str, earlier: Sequence[Keys] = ()
) -> Iterator[Puzzle]:
    """Those that can join the earlier ones on a sheet. Every rung has her clue, or one that is written for children."""
    fit, own = lexicon.rescoped(clean=True), _own_clues(entries)
    keys = list(
        dict.fromkeys(each.key for each in entries if each.clue and each.spelling.isalpha() and fit.find(each.key))
    )
    clues = {each.key: each.clue for each in entries if each.clue and each.key in keys}
    vocab = "basic" if request.age <= YOUNGER and lexicon.ranked else None
    setter = Setter(lexicon, request.as_a(PuzzleRequest, vocab=vocab), frozenset(map(fit.find, keys)), clues.get)
    placing = Placing(setter, keys, earlier)
    for difficulty in dict.fromkeys([request.difficulty or "easy", None]):
        for puzzle in placing.as_rungs(Brief(seed, steps=_STEPS, difficulty=difficulty, may_be_short=True)):
            lacking = {key: "" for key in puzzle.keys if not written_clue(lexicon, key)}
            yield clued(lexicon, puzzle, lacking | clues | own)


def _own_clues(entries: Sequence[Entry]) -> dict[str, str]:
    return {entry.key: entry.clue for entry in entries if entry.clue and entry.is_own_clue}
