"""The words of one length, and sets of them as bits: bit n is the shelf's nth word."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from wordindex.bits import in_at_least, members, union
from wordindex.memo import Memo
from wordindex.store.reader import Reader, Word

T = TypeVar("T")


class Rent:
    """Decides when fetching rows a few at a time has cost enough that loading them all is the better deal.

    The first request is always fetched, so a one-shot command loads no more than it needs.
    """

    _ROWS_A_REQUEST = 16  # a request costs about as much as this many rows
    _SHARE = 4  # buy once the rent paid is this fraction (one in so many) of the price

    def __init__(self) -> None:
        self._paid = 0

    def time_to_buy(self, rows: int, of: int) -> bool:
        due = self._paid * self._SHARE > of
        self._paid += rows + self._ROWS_A_REQUEST
        return due


class Shelf:
    def __init__(self, reader: Reader, length: int, known: dict[str, Word]) -> None:
        self.length = length
        self._reader = reader
        self._known = known
        root = reader.prefix(length, "")
        self.ids = root[0] if root else range(0)
        self.everything = (1 << len(self.ids)) - 1
        self.bitsets: Memo[str, int] = Memo(lambda name: reader.bitset(length, name), most=1 << 14)
        self._prefixes = Memo(self._starting, most=1 << 10)
        self._same = Memo(self._same_letter)
        self._words: list[Word] | None = None
        self._views: dict[Callable[[Word], Any], list[Any]] = {}
        self._rent = Rent()

    def at(self, position: int, letter: str) -> int:
        return self.bitsets[f"at {position} {letter}"]

    def having(self, count: int, letter: str) -> int:
        """The words with at least so many of a letter."""
        return self.bitsets[f"has {count} {letter}"] if count <= self.length else 0

    def made_from(self, letters: Mapping[str, int], blanks: int, among: int) -> int:
        """The words of a set that need no more than so many of each letter, but for as many as there are blanks."""
        using = [
            self.having(nth, letter)
            for letter, count in letters.items()
            for nth in range(1, min(count, self.length) + 1)
        ]
        return in_at_least(self.length - blanks, using, among)

    def starting(self, prefix: str) -> int:
        if self._words is None:
            return self._prefixes[prefix]
        return self._spelling_out(prefix, 0, self.everything)  # in memory, bitsets beat a query

    def same_letter(self, position: int, other: int) -> int:
        return self._same[position, other]

    def words(self) -> list[Word]:
        if self._words is None:
            words = self._reader.words_between(self.ids)
            self._known.update((word.key, word) for word in words)
            self._words = words
        return self._words

    def pick(self, bits: int, view: Callable[[Word], T]) -> list[T]:
        """What `view` makes of each word in a set. A view that is much used is kept for the whole shelf."""
        places = members(bits)
        viewed = self._views.get(view)
        if viewed is None:
            if not (places and self._rent.time_to_buy(len(places), of=len(self.ids))):
                return list(map(view, self._fetch(places)))
            viewed = self._views[view] = list(map(view, self.words()))
        return [viewed[place] for place in places]

    def _fetch(self, places: list[int]) -> list[Word]:
        if self._words is not None or len(places) * 2 > len(self.ids):
            return list(map(self.words().__getitem__, places))
        return self._reader.words_by_id([self.ids.start + place for place in places])

    def _starting(self, prefix: str) -> int:
        # A prefix that only one word has gets no row: start from the longest part that has one.
        for known in range(len(prefix), -1, -1):
            if row := self._reader.prefix(self.length, prefix[:known]):
                ids, next_letters = row
                if prefix[known : known + 1] not in next_letters:
                    return 0
                return self._spelling_out(prefix, known, (1 << len(ids)) - 1 << ids.start - self.ids.start)
        return 0

    def _spelling_out(self, prefix: str, start: int, bits: int) -> int:
        for position in range(start, len(prefix)):
            bits &= self.at(position, prefix[position])
        return bits

    def _same_letter(self, positions: tuple[int, int]) -> int:
        one, other = positions
        return union(self.at(one, letter) & self.at(other, letter) for letter in self._reader.alphabet.letters)
