"""The most that a play from an anchor could be worth, found without looking up a word.

The idea is wolges' "shadow playing". A play's rank is its score in hundredths of a point, with or without the worth of
its leave. Here the tiles' own points and the leave are bounded together, for each number of tiles; to those are added
the best that the premiums and the words across could give.
"""

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards.beginnings import Beginnings
from wordindex.engine.boards.board import Board
from wordindex.engine.boards.hand import Hand

_BLANK, _HOPELESS = 63, -(1 << 30)
_MOST_TIMES = 4  # the highest word premium that has its own hopes
_SIZES = 16  # more than a rack's


class Shadows:
    """After a `cast`, `wanted` has the shapes of play that might not fall short.

    For each number of tiles before the anchor, it has a bit for each number of letters after it.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._table = self._board.table
        self.wanted, self._left_times, self._left_points = Ints(_SIZES), Ints(_SIZES), Ints(_SIZES)
        self._hopes, self._most_points = Ints(2 * _SIZES * _MOST_TIMES), Ints(_SIZES)
        self._is_word = Ints(1 << self._table.rack_size)

    def prepare(self, hand: Hand, beginnings: Beginnings, by_equity: bool) -> None:
        """Find the best rank of so many tiles on so many word premiums: of any tiles, and of those that make a word."""
        self._letters, self._own, self._tiles = hand.left[0], 0, hand.tiles.size
        for place in range(hand.tiles.size):
            self._own |= native.bit(hand.tiles.at[place])
        for place in range(self._hopes.size):
            self._hopes.at[place] = _HOPELESS
        for size in range(_SIZES):
            self._most_points.at[size] = 0
        self._mark_words(hand, beginnings)
        for used in range(1, hand.all + 1):
            size, points = native.popcount(used), hand.points.at[used]
            rank = hand.values.at[used] if by_equity else 0
            rank += 100 * self._table.bonus if size == self._table.rack_size else 0
            self._most_points.at[size] = max(self._most_points.at[size], points)
            for row in range(self._is_word.at[used] + 1):
                first = (2 * size + row) * _MOST_TIMES
                for place in range(_MOST_TIMES):
                    self._hopes.at[first + place] = max(
                        self._hopes.at[first + place], rank + 100 * (place + 1) * points
                    )

    def cast(self, spot: int, floor: int) -> int:
        """The highest rank that a play from an anchor might have. Shapes that cannot reach a floor are not wanted."""
        cells, step, square = self._board.cells.at, self._board.step_of(spot), spot >> 1
        room, points, is_alone = self._look_left(spot, step), 0, 1
        while cells[square - step] > 0:
            square -= step
            points, is_alone = points + self._table.points.at[cells[square]], 0
        square, times, crossings, after, best = spot >> 1, 1, 0, 0, _HOPELESS
        wanted = self.wanted.at
        for count in range(1, self._tiles + 1):
            here = 2 * square + (spot & 1)
            if cells[square] or not self._board.fits[here] & self._letters:
                break
            on_letter, on_word = self._table.letter_premiums.at[square], self._table.word_premiums.at[square]
            times *= on_word
            if on_letter > 1 or self._board.crossed.at[here] >= 0:
                most = self._best_tile(self._board.fits[here])
                points += (on_letter - 1) * most
                if self._board.crossed.at[here] >= 0:
                    crossings += on_word * (self._board.crossed.at[here] + on_letter * most)
            square += step
            while cells[square] > 0:
                points, is_alone = points + self._table.points.at[cells[square]], 0
                square, after = square + step, after + 1
            for left in range(min(room, self._tiles - count) + 1):
                all_times = times * self._left_times.at[left]
                rank = self._hope(left + count, is_alone, all_times)
                rank += 100 * (all_times * (points + self._left_points.at[left]) + crossings)
                if rank >= floor:
                    wanted[left] |= 1 << after
                    best = max(best, rank)
            after += 1
        return best

    def _look_left(self, spot: int, step: int) -> int:
        """Add up the premiums on the empty squares before an anchor, and give how many squares a play may cover."""
        room, most = self._board.room_before(spot, self._tiles - 1), self._most_points.at[1]
        self.wanted.at[0], self._left_times.at[0], self._left_points.at[0] = 0, 1, 0
        for left in range(1, room + 1):
            square = (spot >> 1) - left * step
            self.wanted.at[left] = 0
            self._left_times.at[left] = self._left_times.at[left - 1] * self._table.word_premiums.at[square]
            extra = (self._table.letter_premiums.at[square] - 1) * most
            self._left_points.at[left] = self._left_points.at[left - 1] + extra
        return room

    def _hope(self, size: int, is_alone: int, times: int) -> int:
        """The best rank for so many tiles' own points and their leave. If they are alone, they must make a word."""
        hope = self._hopes.at[(2 * size + is_alone) * _MOST_TIMES + min(times, _MOST_TIMES) - 1]
        return hope + 100 * max(times - _MOST_TIMES, 0) * self._most_points.at[size]

    def _best_tile(self, letters: int) -> int:
        """The most points of any of the rack's tiles that is one of some letters."""
        most, letters = 0, letters & self._own
        while letters:
            most = max(most, self._table.points.at[native.lowest_bit(letters) + 1])
            letters &= letters - 1
        return most

    def _mark_words(self, hand: Hand, beginnings: Beginnings) -> None:
        """Mark each set of tiles that makes a word, also with a spare blank in place of any of them."""
        is_word, blanks = self._is_word.at, hand.of_letter.at[_BLANK]
        for used in range(hand.all + 1):
            is_word[used] = 0
        for beginning in range(beginnings.count):
            is_word[beginnings.used.at[beginning]] |= beginnings.links.at[beginning] & 1
        for used in range(hand.all + 1):
            spare = blanks & ~used
            if spare and is_word[used]:
                for place in range(hand.tiles.size):
                    if (used & ~blanks) >> place & 1:
                        is_word[used ^ 1 << place | spare & -spare] = 1
