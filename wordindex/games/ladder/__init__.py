"""Word ladders: from one word to another, a move at a time, with a word on every rung."""

from itertools import pairwise
from typing import NamedTuple

from wordindex.games.ladder.moves import changed


class Ladder(NamedTuple):
    words: tuple[str, ...]
    keys: tuple[str, ...]
    offensive: bool = False  # whether any rung is

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def changes(self) -> tuple[tuple[int, ...], ...]:
        """For each rung, the places of the letters that its step put there."""
        return ((), *(changed(before, after) for before, after in pairwise(self.keys)))
