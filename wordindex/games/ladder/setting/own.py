"""Ladders and clues of the user's own."""

import re
from collections.abc import Sequence

from wordindex.errors import BadInput
from wordindex.games.ladder import judge
from wordindex.games.ladder.requests import MoveRequest
from wordindex.games.ladder.setting.puzzle import Maker, Puzzle
from wordindex.games.ladder.setting.requests import PuzzleRequest
from wordindex.games.words.breaks import words_in
from wordindex.lexicon.classroom import OLDER
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named, not_offering
from wordindex.phrasing import counted
from wordindex.query.fields import refusal


class OwnClues:
    """Each is for a word wherever it stands, or for one rung, named as puzzle.rung. It may be blank."""

    def __init__(self, lexicon: Lexicon, given: Sequence[str]) -> None:
        self._fold = lexicon.alphabet.fold
        self._clues = {}
        for text in given:
            name, sign, clue = text.partition("=")
            if not sign:
                raise refusal("clue", text, 'Give the word, = and its clue, as in "cot=a small bed".')
            self._clues[name if re.fullmatch(r"\d+\.\d+", name) else lexicon.alphabet.key(name)] = clue.strip()

    def for_word(self, key: str) -> str | None:
        return self._clues.get(key)

    def of(self, number: int, puzzle: Puzzle) -> dict[str, str]:
        """Those for a puzzle, by key."""
        return {key: self._clues[name] for name, key in _names(number, puzzle) if name in self._clues}

    def warnings(self, number: int, puzzle: Puzzle) -> list[str]:
        clues = self.of(number, puzzle)
        return [f"The clue for {key} has the word in it." for key, clue in clues.items() if key in self._fold(clue)]

    def require_used(self, puzzles: Sequence[Puzzle]) -> None:
        used = {name for number, puzzle in enumerate(puzzles, 1) for name, _ in _names(number, puzzle)}
        if unused := self._clues.keys() - used:
            raise BadInput(
                "There is a ", Named("clue"), f" for {min(unused)!r}, which is not an empty rung. Check its spelling."
            )


def _names(number: int, puzzle: Puzzle) -> list[tuple[str, str]]:
    return [(name, key) for rung, key in enumerate(puzzle.keys[1:-1], 2) for name in (key, f"{number}.{rung}")]


def own_ladders(whole: Lexicon, ladders: Sequence[str], request: PuzzleRequest, notes: list[str]) -> list[Puzzle]:
    found = []
    given = [words_in(whole, [ladder]) for ladder in ladders]
    if all(len(words) == 1 for words in given):  # one ladder, given a rung at a time
        given = [words_in(whole, ladders)]
    for words in given:
        verdict = judge.check(whole, words, None, request.as_a(MoveRequest))
        if not verdict.valid:
            fault = not_offering("phrases", not_offering("proper", verdict.message))
            raise BadInput(f"Rung {verdict.rung} of ", Named("words"), " is wrong: ", fault)
        keys, classroom = tuple(map(whole.alphabet.key, words)), whole.rescoped(classroom=OLDER)
        found.append(
            Maker(classroom if all(map(classroom.find, keys)) else whole, request.moves, request.budget).puzzle(keys)
        )
        notes += [f"{key!r} is not fit for a classroom." for key in keys if not whole.rescoped(clean=True).find(key)]
    notes += [f"{p.start} to {p.end} can also be done in {counted(p.par, 'step')}." for p in found if p.par < p.steps]
    return found
