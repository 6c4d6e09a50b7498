"""A rack in play on a board, and the worth of the tiles that it keeps.

A tile is its letter's place, or BLANK. A set of the rack's tiles is a bit for each; of equal tiles the first go first.
"""

from array import array

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards.board import Table

BLANK, MOST_TILES = 63, 12
_BLANK = 63  # the same, as a C integer
_A_VOWEL, _A_CONSONANT = 16, 1  # as steps in the table of balances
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
    """A rack's sorted `tiles`. Once they are appraised it has, for each set of them that might be used:

    `left`, the letters that the rest can be; `values`, what the rest are worth; and `points`, what the set scores.
    """

    def __init__(self, table: Table, tiles: list[int]) -> None:
        self._table = table
        if not len(tiles) <= self._table.rack_size <= MOST_TILES:
            raise ValueError("a rack has too many tiles")
        self.tiles, self.of_letter, sets = Ints(), Ints(64), 1 << self._table.rack_size
        for tile in tiles:
            self.add(tile & 63)
        self._left = native.zeros_like(_BLOCKS, sets)
        self.left = native.blocks(self._left)
        self.values, self.points, self._balances = Ints(sets), Ints(sets), Ints(sets)

    def add(self, tile: int) -> None:
        place = self.tiles.size
        while place and self.tiles.at[place - 1] > tile:
            self.tiles.at[place] = self.tiles.at[place - 1]
            place -= 1
        self.tiles.at[place] = tile
        self.tiles.size += 1

    def remove(self, used: int) -> None:
        kept = 0
        for place in range(self.tiles.size):
            if not used >> place & 1:
                self.tiles.at[kept] = self.tiles.at[place]
                kept += 1
        self.tiles.size = kept

    def total_points(self) -> int:
        total = 0
        for place in range(self.tiles.size):
            total += self._table.points.at[self.tiles.at[place] + 1]
        return total

    def appraise(self, worth: Worth, going_out: int) -> None:
        """Fill the tables for the tiles as they now are. `going_out` is what keeping nothing is worth."""
        tiles, of_letter, values, balances = self.tiles.at, self.of_letter.at, self.values.at, self._balances.at
        self.all = (1 << self.tiles.size) - 1
        for tile in range(64):
            of_letter[tile] = 0
        for place in range(self.tiles.size):
            of_letter[tiles[place]] |= 1 << place
        self.left[self.all], values[self.all], balances[self.all] = 0, 0, 0
        self.points.at[self.all] = self.total_points()
        for used in range(self.all - 1, -1, -1):
            place = native.lowest_bit(used ^ self.all)
            tile, more = tiles[place], used | 1 << place
            self.left[used] = self.left[more] | (self._table.for_blanks if tile == _BLANK else native.bit(tile))
            self.points.at[used] = self.points.at[more] - self._table.points.at[tile + 1]
            kind = 0 if tile == _BLANK else _A_VOWEL if worth.vowels & native.bit(tile) else _A_CONSONANT
            balances[used] = balances[more] + kind
            values[used] = values[more] + self._added_by(tile, more ^ self.all, worth)
        for used in range(self.all):
            values[used] += worth.balance.at[balances[used]]
        values[self.all] = going_out

    def letters(self) -> int:
        """The letters that its tiles can be."""
        return self.left[0]

    def whole_value(self) -> int:
        return self.values.at[0]

    def is_first_of_its_kind(self, used: int) -> bool:
        for place in range(1, self.tiles.size):
            if self.tiles.at[place] == self.tiles.at[place - 1] and used >> (place - 1) & 3 == 2:
                return False
        return True

    def first_like(self, tiles: int, spent: int) -> int:
        """The tiles that are used once some have been played, when of equal ones the first that are not spent go."""
        used = spent
        while tiles:
            free = self.of_letter.at[self.tiles.at[native.lowest_bit(tiles)]] & ~used
            used, tiles = used | free & -free, tiles & (tiles - 1)
        return used

    def _added_by(self, tile: int, others: int, worth: Worth) -> int:
        total = worth.alone.at[tile]
        while others:
            total += worth.together.at[tile * 64 + self.tiles.at[native.lowest_bit(others)]]
            others &= others - 1
        return total
