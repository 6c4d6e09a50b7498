"""A rack in play on a board, and the worth of the tiles that it keeps.

A tile is its letter's place, or BLANK. A set of the rack's tiles is a bit for each; of equal tiles the first go first.
"""

from array import array

from wordindex.engine import native
from wordindex.engine.arrays import Ints

BLANK, MOST_TILES = 63, 12
_BLANK = 63  # the same, as a C integer
_UNKNOWN = -(1 << 30)
_BLOCKS = array("Q")


class Worth:
    """In hundredths of a point: of each tile, of each two together, and of so many vowels with so many consonants."""

    def __init__(self, alone: "array[int]", together: "array[int]", balance: "array[int]", vowels: int) -> None:
        self.alone, self.together, self.balance = Ints.of(alone), Ints.of(together), Ints.of(balance)
        self.alone.require_size(64)
        self.together.require_size(64 * 64)
        self.balance.require_size(16 * 16)
        self.vowels = vowels


class Hand:
    """`going_out` is what keeping nothing is worth."""

    def __init__(self, tiles: list[int], for_blanks: int, worth: Worth, going_out: int) -> None:
        self.tiles, self.of_letter = Ints.of(array("i", tiles)), Ints(64)
        self.tiles.require_within(0, 64)
        if self.tiles.size > MOST_TILES:
            raise ValueError("a rack has too many tiles")
        self.all, self.for_blanks, self._worth = (1 << self.tiles.size) - 1, for_blanks, worth
        self._left = native.zeros_like(_BLOCKS, self.all + 1)
        self.left = native.blocks(self._left)
        self._values = Ints(self.all + 1)
        self._tabulate(going_out)

    def _tabulate(self, going_out: int) -> None:
        """`left` has, for each set of tiles used, the letters that the rest can be."""
        for place in range(self.tiles.size):
            self.of_letter.at[self.tiles.at[place]] |= 1 << place
        for used in range(self.all - 1, -1, -1):
            place = native.lowest_bit(used ^ self.all)
            tile = self.tiles.at[place]
            self.left[used] = self.left[used | 1 << place] | (self.for_blanks if tile == _BLANK else native.bit(tile))
            self._values.at[used] = _UNKNOWN
        self._values.at[self.all] = going_out

    def is_first_of_its_kind(self, used: int) -> bool:
        for place in range(1, self.tiles.size):
            if self.tiles.at[place] == self.tiles.at[place - 1] and used >> (place - 1) & 3 == 2:
                return False
        return True

    def whole_value(self) -> int:
        return self.value(0)

    def value(self, used: int) -> int:
        """Of the tiles that are kept."""
        if self._values.at[used] == _UNKNOWN:
            self._values.at[used] = self._valued(used ^ self.all)
        return self._values.at[used]

    def _valued(self, kept: int) -> int:
        total = balance = 0
        while kept:
            tile = self.tiles.at[native.lowest_bit(kept)]
            others = kept = kept & (kept - 1)
            total += self._worth.alone.at[tile]
            balance += 0 if tile == _BLANK else 16 if self._worth.vowels & native.bit(tile) else 1
            while others:
                total += self._worth.together.at[tile * 64 + self.tiles.at[native.lowest_bit(others)]]
                others &= others - 1
        return total + self._worth.balance.at[balance]
