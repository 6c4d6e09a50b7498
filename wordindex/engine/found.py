"""The words that a rack or pattern found, to be sifted and sorted before any record is made."""

from collections.abc import Callable
from typing import Any

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Mask
from wordindex.engine.words import WordPage, Words

_WORD, _SCORE, _BLANKS, _SHORTFALL, _WIDTH = 0, 1, 2, 3, 4  # the numbers of an entry, and how many there are


class Found:
    """A list of words, each with its score and the blanks that it needs.

    An entry is a run of numbers in `_entries`, and `_order` has the start of each that is kept.
    `blanks` holds runs of a count and then so many letters; the first is empty.
    """

    def __init__(self) -> None:
        self._entries = Ints()
        self._order = Ints()
        self.blanks = Ints(1)

    def __len__(self) -> int:
        return self._order.size

    def word_at(self, place: int) -> int:
        return self._entries.at[self._order.at[place] + _WORD]

    def score_at(self, place: int) -> int:
        return self._entries.at[self._order.at[place] + _SCORE]

    def blanks_at(self, place: int) -> int:
        """Where a word's run starts in `blanks`."""
        return self._entries.at[self._order.at[place] + _BLANKS]

    def add(self, word: int, score: int, blanks_at: int) -> None:
        start = self._entries.size
        if start + _WIDTH > self._entries.room:
            self._entries.reserve(_WIDTH)
        entries = self._entries.at
        entries[start + _WORD], entries[start + _SCORE], entries[start + _BLANKS] = word, score, blanks_at
        self._entries.size = start + _WIDTH
        self._order.push(start)

    def add_word(self, word: int) -> None:
        """Add a word with no score and no blanks."""
        self.add(word, 0, 0)

    def add_all(self, mask: Mask, words: Words, most: int | None) -> None:
        """Add a mask's words at their face value, until there are `most` entries."""
        members = mask.ids()
        page: WordPage | None = None
        for place in range(members.size if most is None else min(members.size, most - self._order.size)):
            word = members.at[place]
            if page is None or word - page.first >= page.scores.size:
                page = words.page(word)
            native.prefetch(page.keys, (word - page.first) * page.length)
            self.add(word, page.scores.at[word - page.first], 0)

    def load_pages(self, words: Words) -> None:
        """Load each word's page. That is quickest while they are in the order of their ids."""
        page: WordPage | None = None
        for place in range(self._order.size):
            word = self.word_at(place)
            if page is None or not 0 <= word - page.first < page.scores.size:
                page = words.page(word)
            native.prefetch(page.keys, (word - page.first) * page.length)

    def words(self) -> Ints:
        return self._entries.picked(self._order)

    def ids(self) -> list[int]:
        return self.words().tolist()

    def keep(self, test: Callable[[int, int], bool]) -> None:
        """Keep the words that pass a test of their id and their score."""
        kept = Ints()
        for place in range(self._order.size):
            if test(self.word_at(place), self.score_at(place)):
                kept.push(self._order.at[place])
        self._order = kept

    def scores_by_word(self) -> dict[int, int]:
        return {self.word_at(place): self.score_at(place) for place in range(self._order.size)}

    def sort_by_id(self) -> None:
        self._order.sort_by(self._entries, _WORD)

    def keep_best(self, count: int) -> None:
        """Keep so many words with the highest scores, and any others that score as much, in no new order."""
        if count >= self._order.size:
            return
        tallies = Ints(self._best_score() + 1)
        for place in range(self._order.size):
            tallies.at[self.score_at(place)] += 1
        least, kept = tallies.size - 1, 0
        while count > tallies.at[least]:
            count, least = count - tallies.at[least], least - 1
        for place in range(self._order.size):
            self._order.at[kept] = self._order.at[place]
            kept += self.score_at(place) >= least
        self._order.size = kept

    def sort_by_score(self) -> None:
        """Highest first. Like every sort here, it leaves equals as they were."""
        best = self._best_score()
        for place in range(self._order.size):
            self._entries.at[self._order.at[place] + _SHORTFALL] = best - self.score_at(place)
        self._order.sort_by(self._entries, _SHORTFALL)

    def sort(self, key: Callable[[int], Any]) -> None:
        """Sort by a function of each word's id."""
        keys = list(map(key, self.ids()))
        entries, self._order = self._order, Ints()
        for place in sorted(range(len(keys)), key=keys.__getitem__):
            self._order.push(entries.at[place])

    def _best_score(self) -> int:
        best = 0
        for place in range(self._order.size):
            best = max(best, self.score_at(place))
        return best
