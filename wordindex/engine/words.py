"""The words by id. They are held in pages, each loaded when a search first touches it."""

from array import array
from collections.abc import Callable, Sequence
from typing import Any

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Mask

PAGE_WORDS = 2048  # so many load in a tenth of a millisecond. It is part of the stored format
_RUN_BITS = 11
_HIGHEST_SCORE = 1_000_000  # a hundred letters, each under 10,000 points


def pages_of(ids: range, size: int) -> list[range]:
    """The ids of each page of one shelf."""
    return [ids[start : start + size] for start in range(0, len(ids), size)]


class Pages:
    """Finds the page that a word is on. `shelves[n]` has the ids of the words of n letters."""

    def __init__(self, shelves: Sequence[range], size: int, load: Callable[[int, range], Any]) -> None:
        self._load = load
        self._contents = [(length, ids) for length, shelf in enumerate(shelves) for ids in pages_of(shelf, size)]
        self._loaded: list[Any] = [None] * len(self._contents)
        self._stops = Ints()
        self._earliest = Ints()  # for each run of ids, the first page with any of them
        for number, (_, ids) in enumerate(self._contents):
            self._stop = ids.stop
            self._stops.push(self._stop)
            while self._earliest.size << _RUN_BITS < self._stop:
                self._earliest.push(number)

    def page(self, word: int) -> Any:
        if not 0 < word < self._stop:
            raise IndexError(word)
        number = self._earliest.at[word >> _RUN_BITS]
        while word >= self._stops.at[number]:
            number += 1
        if self._loaded[number] is None:
            self._loaded[number] = self._load(*self._contents[number])
        return self._loaded[number]


class WordPage:
    """Some consecutive words of one length. `next_anagrams` joins the words of each signature in a ring."""

    def __init__(
        self,
        length: int,
        ids: range,
        shelf: range,
        keys: str,
        rarities: "array[float]",
        columns: Sequence["array[int]"],
    ) -> None:
        self.first = ids.start
        self.length = length
        self.keys = keys
        self._rarities = rarities
        self.rarities = native.floats(rarities)
        self.scores, self.flags, self.components, self.next_anagrams = map(Ints.of, columns)
        if (
            len(keys) != len(ids) * length
            or rarities.typecode != "d"
            or {len(rarities), *map(len, columns)} != {len(ids)}
        ):
            raise ValueError("a page has the wrong number of words")
        self.scores.require_within(0, _HIGHEST_SCORE)
        self.next_anagrams.require_within(shelf.start, shelf.stop)
        for place in range(self.scores.size):
            if not 0 <= self.rarities[place] <= 1000:
                raise ValueError("a rarity is out of range")

    def key(self, word: int) -> str:
        start = (word - self.first) * self.length
        return native.substring(self.keys, start, start + self.length)

    def compare(self, word: int, key: str) -> int:
        """Below 0 if a word sorts before a key of its length, and above 0 if after."""
        start, keys = (word - self.first) * self.length, self.keys
        for place in range(self.length):
            ours, theirs = native.code_at(keys, start + place), native.code_at(key, place)
            if ours != theirs:
                return ours - theirs
        return 0


class Words:
    def __init__(self, shelves: Sequence[range], load: Callable[[int, range], WordPage]) -> None:
        self.pages = Pages(shelves, PAGE_WORDS, load)
        self._firsts = Ints.of(array("i", [*[shelf.start for shelf in shelves], shelves[len(shelves) - 1].stop]))

    def page(self, word: int) -> WordPage:
        page: WordPage = self.pages.page(word)
        return page

    def find(self, key: str) -> int:
        """The id of a key, or 0."""
        if len(key) + 1 >= self._firsts.size:
            return 0
        low, stop = self._firsts.at[len(key)], self._firsts.at[len(key) + 1]
        page: WordPage | None = None
        while low < stop:
            middle = (low + stop) >> 1
            if page is None or not 0 <= middle - page.first < page.scores.size:
                page = self.page(middle)
            order = page.compare(middle, key)
            if order == 0:
                return middle
            if order < 0:
                low = middle + 1
            else:
                stop = middle
        return 0

    def key(self, word: int) -> str:
        return self.page(word).key(word)

    def length(self, word: int) -> int:
        return self.page(word).length

    def score(self, word: int) -> int:
        page = self.page(word)
        return page.scores.at[word - page.first]

    def rarity(self, word: int) -> float:
        page = self.page(word)
        return page.rarities[word - page.first]

    def flags(self, word: int) -> int:
        page = self.page(word)
        return page.flags.at[word - page.first]

    def component(self, word: int) -> int:
        page = self.page(word)
        return page.components.at[word - page.first]

    def next_anagram(self, word: int, first: int) -> int:
        """The next word round the ring that began at `first`, or 0. Ids rise but once, so even a broken ring ends."""
        page = self.page(word)
        following = page.next_anagrams.at[word - page.first]
        if word >= first:
            return following if following > word or following < first else 0
        return following if word < following < first else 0

    def anagrams(self, word: int, among: Mask) -> list[int]:
        """The other words with the same letters."""
        found = []
        other = self.next_anagram(word, word)
        while other:
            if among.has(other):
                found.append(other)
            other = self.next_anagram(other, word)
        return sorted(found)
