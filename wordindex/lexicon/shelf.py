"""The words of one length, and sets of them as integers: bit n is the shelf's nth word."""

from functools import partial

from wordindex.engine.arrays import Mask
from wordindex.engine.bits import union
from wordindex.memo import Memo
from wordindex.store.reader import Reader

_MOST_SETS = 1 << 12  # of one kind: callers choose the letters


class Shelf:
    def __init__(self, reader: Reader, length: int, ids: range) -> None:
        self.length = length
        self.ids = ids
        self.everything = (1 << len(ids)) - 1
        self._reader = reader
        self.named = Memo(self._load, most=_MOST_SETS)
        self.at = [Memo(partial(self._with_letter, position), most=_MOST_SETS) for position in range(length)]
        self._compressed_at: Memo[int, dict[str, bytes]] = Memo(lambda at: reader.bitsets_under(length, f"at {at}"))
        self.alike = Memo(self._alike)

    def having(self, count: int, letter: str) -> int:
        """The words with at least so many of a letter."""
        return self.named[f"has {count} {letter}"] if count <= self.length else 0

    def mask(self, bits: int) -> Mask:
        return Mask(self.ids, bits)

    def _load(self, name: str) -> int:
        return self._reader.bitset(self.length, name) & self.everything

    def _with_letter(self, position: int, letter: str) -> int:
        compressed = self._compressed_at[position].get(letter)
        return 0 if compressed is None else self._reader.bits_of(compressed) & self.everything

    def _alike(self, positions: tuple[int, int]) -> int:
        one, other = positions
        return union(self.at[one][letter] & self.at[other][letter] for letter in self._reader.alphabet.letters)
