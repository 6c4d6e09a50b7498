"""A brief: what the setter is asked for, in one run of puzzles."""

from typing import NamedTuple

from wordindex.games.ladder.setting.puzzle import Puzzle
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
    day: int | None = None  # its ordinal, if this is a day's puzzle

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
        return (
            puzzle.steps == puzzle.par
            and puzzle.steps in self.step_range()
            and self.difficulty in (None, puzzle.difficulty)
            and self.length in (None, len(puzzle.keys[0]))
            and self.start in ("", puzzle.keys[0])
            and self.end in ("", puzzle.keys[-1])
        )
