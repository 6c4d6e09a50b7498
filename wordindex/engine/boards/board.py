"""A board on which plays are made and unmade. It keeps up what each empty square allows, as it goes.

Squares are numbered row by row, with a border all round. A cell is 0 if empty, or a letter's place plus 1, or plus 65
for a blank. An axis is 0 for across and 1 for down, and a spot is twice a square plus an axis.
"""

from array import array

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards import mixing
from wordindex.engine.boards.wordgraph import WordGraph

LONGEST_LINE = 26
ANY_LETTER = 2**63 - 1
_BORDER, _NO_CROSSING = -1, -1
_CHANGES_FOR_A_TILE = 4  # the squares at both ends of its row's run, and of its column's
_BLOCKS = array("Q")


class Table:
    """What stays the same all game. `points` is by cell, and `for_blanks` has the letters that a blank may be."""

    def __init__(
        self,
        graph: WordGraph,
        shape: tuple[int, int],
        premiums: tuple["array[int]", "array[int]"],
        tiles: tuple["array[int]", int],
        bonus: tuple[int, int],
    ) -> None:
        """`shape` is the columns and the starting square; `tiles`, the points and `for_blanks`; `bonus`, a full rack's
        size and what playing it earns.
        """
        self.graph, self.width, self.start = graph, shape[0] + 2, shape[1]
        self.letter_premiums, self.word_premiums = map(Ints.of, premiums)
        self.points, self.for_blanks = Ints.of(tiles[0]), tiles[1]
        self.rack_size, self.bonus = bonus
        self.size = size = self.letter_premiums.size
        self.word_premiums.require_size(size)
        self.points.require_size(129)
        if size % self.width or max(self.width, size // self.width) > LONGEST_LINE + 2 or not 0 <= self.start < size:
            raise ValueError("a board is of no possible shape")


class Board:
    """For a play along a spot's axis, on an empty square:

    `fits` has the letters that make a word with the tiles on either side, of those `letters` that may ever be played;
    `crossed` has what those tiles score, or -1 if there are none; and `leads` has the word graph's link after the tiles
    just before the square.

    `anchors` has a bit for each empty square beside a tile. `key` differs for boards that differ.
    """

    def __init__(self, table: Table, cells: str, letters: int) -> None:
        self.table, self._letters = table, letters
        self._graph, size = self.table.graph, self.table.size
        self.tiles = self.key = self._plays = self._changed = 0
        self.cells, self.crossed, self.leads = Ints(size), Ints(2 * size), Ints(2 * size)
        self.anchor_blocks = size // 64 + 1
        self._arrays = [
            native.zeros_like(_BLOCKS, count)
            for count in (2 * size, self.anchor_blocks, 4 * size * _CHANGES_FOR_A_TILE, size * self.anchor_blocks)
        ]
        self.fits, self.anchors = native.blocks(self._arrays[0]), native.blocks(self._arrays[1])
        self._changes, self._old_anchors = native.blocks(self._arrays[2]), native.blocks(self._arrays[3])
        self._placed, self._marks = Ints(size), Ints(2 * size + 2)
        self._lay(cells)

    def written(self) -> str:
        """The cells, as the board was given them."""
        return "".join([chr(cell) for cell in self.cells.tolist() if cell != _BORDER])

    def step_of(self, spot: int) -> int:
        return self.table.width if spot & 1 else 1

    def put(self, square: int, cell: int) -> None:
        """Put down one tile of a play, which `settle` finishes."""
        self.cells.at[square] = cell
        self._placed.at[self.tiles] = square
        self.tiles += 1
        self.key ^= mixing.mixed(square * 128 + cell)

    def settle(self, axis: int) -> None:
        """Finish a play along an axis, of the one or more tiles that were put down since the last."""
        first = self._marks.at[2 * self._plays]
        self._marks.at[2 * self._plays + 1] = self._changed
        for block in range(self.anchor_blocks):
            self._old_anchors[self._plays * self.anchor_blocks + block] = self.anchors[block]
        self._plays += 1
        self._marks.at[2 * self._plays] = self.tiles
        self._look_past_run(2 * self._placed.at[first] + axis)
        for number in range(first, self.tiles):
            square = self._placed.at[number]
            self.anchors[square >> 6] &= ~native.bit(square & 63)
            self._look_past_run(2 * square + 1 - axis)

    def unmake(self) -> None:
        """Take back the last play."""
        self._plays -= 1
        while self.tiles > self._marks.at[2 * self._plays]:
            self.tiles -= 1
            square = self._placed.at[self.tiles]
            self.key ^= mixing.mixed(square * 128 + self.cells.at[square])
            self.cells.at[square] = 0
        while self._changed > self._marks.at[2 * self._plays + 1]:
            self._changed -= 4
            spot = self._changes[self._changed]
            self.leads.at[spot] = self._changes[self._changed + 1]
            self.fits[spot ^ 1] = self._changes[self._changed + 2]
            self.crossed.at[spot ^ 1] = self._changes[self._changed + 3] - 1
        for block in range(self.anchor_blocks):
            self.anchors[block] = self._old_anchors[self._plays * self.anchor_blocks + block]

    def unmake_all(self) -> None:
        while self._plays:
            self.unmake()

    def room_before(self, spot: int, most: int) -> int:
        """How many empty squares lead up to an anchor without covering another, up to a limit."""
        step, room = self.step_of(spot), 0
        square = (spot >> 1) - step
        while room < most and not (self.cells.at[square] or self.anchors[square >> 6] >> (square & 63) & 1):
            room, square = room + 1, square - step
        return room

    def _lay(self, cells: str) -> None:
        width, size, at = self.table.width, self.table.size, self.cells.at
        if len(cells) != (width - 2) * (size // width - 2):
            raise ValueError("a position is not of its board's size")
        for square in range(size):
            at[square] = _BORDER
        for place in range(len(cells)):
            square, cell = (place // (width - 2) + 1) * width + place % (width - 2) + 1, ord(cells[place]) & 127
            at[square] = 0
            if cell:
                self.put(square, cell)
            for spot in range(2 * square, 2 * square + 2):
                self.fits[spot], self.crossed.at[spot], self.leads.at[spot] = (
                    self._letters,
                    _NO_CROSSING,
                    self._graph.start,
                )
        for spot in range(2 * size):
            square, step = spot >> 1, self.step_of(spot)
            if not at[square] and (at[square - step] > 0 or at[square + step] > 0):
                self._look_along(spot)
        if not self.tiles:
            self.anchors[self.table.start >> 6] = native.bit(self.table.start & 63)
        self._marks.at[0], self._changed = self.tiles, 0

    def _look_past_run(self, spot: int) -> None:
        """Bring up to date the squares at both ends of the run of tiles through a spot."""
        step, before, after = self.step_of(spot), spot >> 1, spot >> 1
        while self.cells.at[before] > 0:
            before -= step
        while self.cells.at[after] > 0:
            after += step
        if not self.cells.at[before]:
            self._look_along(2 * before + (spot & 1))
        if not self.cells.at[after]:
            self._look_along(2 * after + (spot & 1))

    def _look_along(self, spot: int) -> None:
        """Work out what the tiles before and after an empty square allow it, and remember what it allowed before."""
        cells, square, step = self.cells.at, spot >> 1, self.step_of(spot)
        self._changes[self._changed], self._changes[self._changed + 1] = spot, self.leads.at[spot]
        self._changes[self._changed + 2] = self.fits[spot ^ 1]
        self._changes[self._changed + 3] = self.crossed.at[spot ^ 1] + 1
        self._changed += 4

        first, stop, score = square, square + step, 0
        while cells[first - step] > 0:
            first -= step
            score += self.table.points.at[cells[first]]
        while cells[stop] > 0:
            score += self.table.points.at[cells[stop]]
            stop += step
        lead = self._graph.through(self._graph.start, cells, first, step)
        letters, fitting = self._graph.letters_after(lead) & self._letters, 0
        while letters:
            letter = native.lowest_bit(letters)
            if self._graph.makes_word(lead, letter, cells, square + step, step):
                fitting |= native.bit(letter)
            letters &= letters - 1
        self.leads.at[spot], self.fits[spot ^ 1], self.crossed.at[spot ^ 1] = lead, fitting, score
        self.anchors[square >> 6] |= native.bit(square & 63)
