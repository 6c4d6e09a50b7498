"""Placing a list of words in puzzles: as rungs to fill in, where a child has to write them, or else as ends."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from wordindex.games.ladder.setting.brief import Brief
from wordindex.games.ladder.setting.puzzle import Keys, Puzzle
from wordindex.games.ladder.setting.setter import Setter

_MOST_TRIED = 150  # puzzles for a word, before it is given up


class Placing:
    """`written` has the words that are rungs so far, and `printed` those that are ends."""

    def __init__(self, setter: Setter, keys: Collection[str], earlier: Iterable[Keys] = ()) -> None:
        self._setter, self._variety, self._keys = setter, setter.variety, keys
        self.written, self.printed = set[str](), set[str]()
        for ladder in earlier:
            self._setter.note_given(ladder)
            self._note(ladder)

    def as_rungs(self, brief: Brief) -> Iterator[Puzzle]:
        """Words that few ladders go through are placed first, while the others may still be printed."""
        unplaced = [key for key in self._keys if key not in self.written | self.printed]
        wanted = set(unplaced)
        options = {key: list(islice(self._setter.through(key, brief, wanted), 1)) for key in unplaced}
        wanted = {key for key in unplaced if options[key]}
        for key in (key for key in unplaced if options[key]):
            if key in self.written | self.printed:
                continue
            tried = self._fitting(self._setter.through(key, brief, wanted))
            harmless = (each for each in tried if wanted.isdisjoint(self._variety.printed_by(each.keys)))
            if puzzle := next(harmless, None) or next(self._fitting(self._setter.through(key, brief, wanted)), None):
                wanted -= set(puzzle.keys)
                yield self._taken(puzzle)

    def as_ends(self, brief: Brief) -> Iterator[Puzzle]:
        for key in self._keys:
            is_unplaced = key not in self.written | self.printed
            if is_unplaced and (puzzle := next(self._fitting(self._setter.ending(key, brief)), None)):
                yield self._taken(puzzle)

    def more(self, key: str, brief: Brief) -> Iterator[Puzzle]:
        """Further puzzles with a word, for when more are wanted than one sheet can have without a repeat."""
        for puzzles in (self._setter.through(key, brief, ()), self._setter.ending(key, brief)):
            yield from (self._taken(each) for each in self._variety.in_order(puzzles) if self._setter.is_new(each))

    def _fitting(self, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
        for puzzle in islice(puzzles, _MOST_TRIED):
            if self._setter.is_new(puzzle) and self._variety.suits(puzzle.keys) and not self._is_padded(puzzle):
                yield puzzle

    def _is_padded(self, puzzle: Puzzle) -> bool:
        """A word of the list that ends in -s needs others like it."""
        is_needed = any(key in self._keys and key.endswith("s") for key in puzzle.keys)
        return not is_needed and self._variety.is_padded(puzzle.keys)

    def _taken(self, puzzle: Puzzle) -> Puzzle:
        self._setter.note_given(puzzle.keys)
        self._note(puzzle.keys)
        return puzzle

    def _note(self, ladder: Keys) -> None:
        self.written.update(ladder[1:-1])
        self.printed.update((ladder[0], ladder[-1]))
