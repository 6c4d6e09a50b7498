"""One game in progress: a ladder climbed a word at a time."""

from wordindex.games.ladder import judge
from wordindex.games.ladder.playing import hints
from wordindex.games.ladder.requests import MoveRequest
from wordindex.games.ladder.setting.puzzle import Puzzle
from wordindex.games.words.lookup import require
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import not_offering


class Climb:
    def __init__(self, lexicon: Lexicon, puzzle: Puzzle) -> None:
        self._lexicon = lexicon
        self.puzzle = puzzle
        self.rungs = [puzzle.start]
        self._level = 0  # of the last hint from this rung

    def step_to(self, word: str) -> judge.Check:
        """Judge the ladder with one more rung, and keep the rung if it is sound."""
        verdict = judge.check(self._lexicon, [*self.rungs, word], self.puzzle.end, self._request())
        if verdict.valid:
            self.rungs.append(self._lexicon.records.spelling(require(self._lexicon, word)))
            self._level = 0
        return verdict._replace(message=not_offering("proper", verdict.message))

    def _request(self) -> MoveRequest:
        return MoveRequest({"moves": self.puzzle.moves})

    def undo(self) -> bool:
        """Take back the last rung, if there is one to take."""
        if len(self.rungs) == 1:
            return False
        self.rungs.pop()
        self._level = 0
        return True

    def hint(self) -> hints.Hint:
        """A hint that says more each time it is asked from the same rung."""
        self._level = min(self._level + 1, hints.HINT_LEVELS)
        return hints.hint(self._lexicon, self.rungs, self.puzzle.end, self._level, self._request())
