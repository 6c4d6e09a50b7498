"""The words that a rack or pattern found, to be sifted and sorted before any record is made."""

from collections.abc import Callable
from typing import Any

from wordindex.engine.arrays import Ints, Mask
from wordindex.engine.words import WordPage, Words


class Found:
    """Entry n is `words[n]`, which scores `scores[n]` with the blanks at `blanks[blanks_at[n]]`.

    `blanks` holds runs of a count and then so many letters; the first is empty. `order` lists the entries kept.
    All are added before any is dropped or sorted.
    """

    def __init__(self) -> None:
        self.words = Ints()
        self.scores = Ints()
        self.blanks_at = Ints()
        self.blanks = Ints(1)
        self.order = Ints()

    def __len__(self) -> int:
        return self.order.size

    def add(self, word: int, score: int, blanks_at: int) -> None:
        entry = self.words.size
        if entry == self.words.room:
            for column in (self.words, self.scores, self.blanks_at, self.order):
                column.reserve(1)
        self.words.at[entry], self.scores.at[entry], self.blanks_at.at[entry] = word, score, blanks_at
        self.order.at[entry] = entry
        self.words.size = self.scores.size = self.blanks_at.size = self.order.size = entry + 1

    def add_all(self, mask: Mask, words: Words, most: int | None) -> None:
        """Add a mask's words at their face value, until there are `most` entries."""
        members = mask.ids()
        page: WordPage | None = None
        for place in range(members.size if most is None else min(members.size, most - self.order.size)):
            word = members.at[place]
            if page is None or word - page.first >= page.scores.size:
                page = words.page(word)
            self.add(word, page.scores.at[word - page.first], 0)

    def ids(self) -> list[int]:
        return self.words.picked(self.order).tolist()

    def keep(self, test: Callable[[int, int], bool]) -> None:
        """Keep the words that pass a test of their id and their score."""
        entries, self.order = self.order, Ints()
        for place in range(entries.size):
            if test(self.words.at[entries.at[place]], self.scores.at[entries.at[place]]):
                self.order.push(entries.at[place])

    def drop_first(self, count: int) -> None:
        self.order = Ints.of(self.order.toarray()[count:])

    def scores_by_word(self) -> dict[int, int]:
        return dict(zip(self.words.toarray(), self.scores.toarray(), strict=True))

    def sort_by_id(self) -> None:
        self.order = self.order.sorted_by(self.words)

    def sort_by_score(self) -> None:
        """Highest first. Like every sort here, it leaves equals as they were."""
        shortfalls, best = Ints(self.scores.size), 0
        for entry in range(self.scores.size):
            best = max(best, self.scores.at[entry])
        for entry in range(self.scores.size):
            shortfalls.at[entry] = best - self.scores.at[entry]
        self.order = self.order.sorted_by(shortfalls)

    def sort(self, key: Callable[[int], Any]) -> None:
        """Sort by a function of each word's id."""
        keys = list(map(key, self.ids()))
        entries, self.order = self.order, Ints()
        for place in sorted(range(len(keys)), key=keys.__getitem__):
            self.order.push(entries.at[place])
