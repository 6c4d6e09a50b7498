"""The words that a rack or pattern found, to be sifted and sorted before any record is made."""

from collections.abc import Callable
from typing import Any

from wordindex.engine.arrays import Ints, Mask
from wordindex.engine.words import Words


class Found:
    """Entry n is `words[n]`, played with the blanks at `blanks[blanks_at[n]]`. `order` lists the entries kept.

    `blanks` holds runs of: the points that the blanks lose, how many they are, then their letters. The first is empty.
    """

    def __init__(self) -> None:
        self.words = Ints()
        self.blanks_at = Ints()
        self.blanks = Ints(2)
        self.order = Ints()

    def __len__(self) -> int:
        return self.order.size

    def add(self, word: int, blanks_at: int) -> None:
        self.order.push(self.words.size)
        self.words.push(word)
        self.blanks_at.push(blanks_at)

    def add_all(self, mask: Mask) -> None:
        known = self.words.size
        self.words.push_members(mask.bits, mask.first)
        for entry in range(known, self.words.size):
            self.order.push(entry)
            self.blanks_at.push(0)

    def ids(self) -> list[int]:
        return self.words.picked(self.order).tolist()

    def score(self, entry: int, words: Words) -> int:
        return words.score(self.words.at[entry]) - self.blanks.at[self.blanks_at.at[entry]]

    def keep(self, test: Callable[[int, int], bool], words: Words) -> None:
        """Keep the words that pass a test of their id and their score as played."""
        entries, self.order = self.order, Ints()
        for place in range(entries.size):
            if test(self.words.at[entries.at[place]], self.score(entries.at[place], words)):
                self.order.push(entries.at[place])

    def sort_by_id(self) -> None:
        self.order = self.order.sorted_by(self.words)

    def sort_by_score(self, words: Words) -> None:
        """Highest first. Like every sort here, it leaves equals as they were."""
        shortfalls, best = Ints(self.words.size), 0
        for place in range(self.order.size):
            entry = self.order.at[place]
            shortfalls.at[entry] = self.score(entry, words)
            best = max(best, shortfalls.at[entry])
        for entry in range(shortfalls.size):
            shortfalls.at[entry] = best - shortfalls.at[entry]
        self.order = self.order.sorted_by(shortfalls)

    def sort(self, key: Callable[[int], Any]) -> None:
        """Sort by a function of each word's id."""
        keys = list(map(key, self.ids()))
        entries, self.order = self.order, Ints()
        for place in sorted(range(len(keys)), key=keys.__getitem__):
            self.order.push(entries.at[place])
