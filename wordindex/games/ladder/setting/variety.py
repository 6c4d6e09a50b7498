"""What makes a sheet of puzzles worth doing: no answer comes twice or is printed, and no ladder is padded."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice, pairwise

from wordindex.games.ladder.setting.puzzle import Keys, Puzzle
from wordindex.games.words.clueing import written_clue
from wordindex.games.words.forms import bases_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo

_A_SHEET = 24  # puzzles. A longer batch is a booklet, in which an answer may come round again
_LOOKING_AHEAD = 80  # puzzles, for one that suits the sheet


class Variety:
    """Remembers a sheet's puzzles. `own_clue` gives the user's clue for a key, if there is one."""

    def __init__(self, lexicon: Lexicon, own_clue: Callable[[str], str | None] = lambda _: None) -> None:
        self._lexicon, self._own_clue = lexicon, own_clue
        self._recent = deque[Keys](maxlen=_A_SHEET)
        self._answers, self._printed = set[str](), set[str]()
        self._clue_words = Memo(self._words_of_clue)
        self._bases: Memo[str, set[str]] = Memo(lambda key: bases_of(lexicon, key))

    def add(self, keys: Keys) -> None:
        self._recent.append(keys)
        self._answers = {key for each in self._recent for key in each[1:-1]}
        self._printed = {key for each in self._recent for key in self.printed_by(each)}

    def printed_by(self, keys: Keys) -> set[str]:
        """A ladder's ends, and the words of its clues."""
        return {keys[0], keys[-1]}.union(*(self._clue_words[key] for key in keys[1:-1]))

    def suits(self, keys: Keys) -> bool:
        """Whether a ladder's answers are new to the sheet, and it gives none away."""
        answers, printed = set(keys[1:-1]), self.printed_by(keys)
        return answers.isdisjoint(self._answers | self._printed | printed) and printed.isdisjoint(self._answers)

    def is_padded(self, keys: Keys) -> bool:
        """Whether it has two forms of one word in a row, or goes by way of plurals and other forms with -s."""
        if any(self._bases[one] & self._bases[other] for one, other in pairwise(keys)):
            return True
        return (
            sum(
                key.endswith("s") and not self._bases[key].isdisjoint((key[:-1], key[:-2], key[:-3] + "y"))
                for key in keys
            )
            > 1
        )

    def in_order(self, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
        """The same puzzles, but each time the first that suits the sheet and is not padded, if one comes soon."""
        waiting: list[Puzzle] = []
        while True:
            chosen = next(filter(self._is_good, waiting), None)
            for puzzle in islice(puzzles, 0 if chosen else _LOOKING_AHEAD - len(waiting)):
                waiting.append(puzzle)
                if self._is_good(puzzle):
                    chosen = puzzle
                    break
            if not waiting:
                return
            chosen = chosen or next((each for each in waiting if self.suits(each.keys)), waiting[0])
            waiting.remove(chosen)
            yield chosen

    def _is_good(self, puzzle: Puzzle) -> bool:
        return self.suits(puzzle.keys) and not self.is_padded(puzzle.keys)

    def _words_of_clue(self, key: str) -> set[str]:
        text = self._own_clue(key) or written_clue(self._lexicon, key) or ""
        return set(re.findall(r"\w+", self._lexicon.alphabet.fold(text))) - {key}
