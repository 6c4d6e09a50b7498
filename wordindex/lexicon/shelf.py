"""The words of one length, and the stored sets of them as masks."""

from collections.abc import Iterable
from functools import partial

from wordindex.engine.arrays import Mask
from wordindex.engine.patterns import union
from wordindex.memo import Memo
from wordindex.store.reader import Reader

_MOST_SETS = 1 << 12  # of one kind: callers choose the letters


class Shelf:
    def __init__(self, reader: Reader, length: int, ids: range) -> None:
        self.length = length
        self.ids = ids
        self.nothing = Mask(ids.start, ids.stop)
        self.everything = Mask.of(ids, b"\xff" * (len(ids) // 8 + 1))
        self._reader = reader
        self.named: Memo[str, Mask] = Memo(lambda name: Mask.of(ids, reader.bitset(length, name)), most=_MOST_SETS)
        self.at = [Memo(partial(self._with_letter, position), most=_MOST_SETS) for position in range(length)]
        self._compressed_at: Memo[int, dict[str, bytes]] = Memo(lambda at: reader.bitsets_under(length, f"at {at}"))
        self.alike = Memo(self._alike)

    def mask_of(self, words: Iterable[int]) -> Mask:
        return self.nothing.changed(dict.fromkeys(words, True))

    def having(self, count: int, letter: str) -> Mask:
        """The words with at least so many of a letter."""
        return self.named[f"has {count} {letter}"] if count <= self.length else self.nothing

    def _with_letter(self, position: int, letter: str) -> Mask:
        compressed = self._compressed_at[position].get(letter)
        return self.nothing if compressed is None else Mask.of(self.ids, self._reader.bits_of(compressed))

    def _alike(self, positions: tuple[int, int]) -> Mask:
        one, other = positions
        return union(
            (self.at[one][letter] & self.at[other][letter] for letter in self._compressed_at[one]), self.nothing
        )
