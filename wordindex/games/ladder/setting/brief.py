"""A brief: what the setter is asked for, in one run of puzzles."""

from typing import NamedTuple

from wordindex.games.ladder.setting.puzzle import Keys, Puzzle
from wordindex.games.ladder.setting.requests import Difficulty

USUAL_LENGTH, USUAL_STEPS = 4, range(3, 7)
RELATED_LENGTHS, RELATED_STEPS = range(3, 7), range(2, 11)  # related ends are scarce
ANY_STEPS = range(1, 10_000)


class Brief(NamedTuple):
    seed: str
    start: str = ""  # a key, if the first word is fixed
    end: str = ""
    length: int | None = None  # of the first word
    steps: range | None = None
    difficulty: Difficulty | None = None
    related: bool = False
    is_dated: bool = False  # then the seed is the day
    may_be_short: bool = False  # whether two steps will do for a given word, if `steps` cannot be had

    def step_range(self) -> range:
        if self.steps is not None:
            return self.steps
        return ANY_STEPS if self.start and self.end else RELATED_STEPS if self.related else USUAL_STEPS

    def first_lengths(self, resizes: bool) -> range:
        length = len(self.start) or self.length or (0 if resizes else len(self.end))
        if length:
            return range(length, length + 1)
        return RELATED_LENGTHS if self.related or self.end else range(USUAL_LENGTH, USUAL_LENGTH + 1)

    def is_met_by(self, puzzle: Puzzle) -> bool:
        is_fair = puzzle.steps == puzzle.par
        return is_fair and self.difficulty in (None, puzzle.difficulty) and self.has_room_for(puzzle.keys)

    def has_room_for(self, keys: Keys) -> bool:
        """Whether a ladder has the steps, length and ends that are asked for."""
        return (
            len(keys) - 1 in self.step_range()
            and self.length in (None, len(keys[0]))
            and self.start in ("", keys[0])
            and self.end in ("", keys[-1])
        )
