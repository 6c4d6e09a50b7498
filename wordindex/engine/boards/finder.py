"""Finding a rack's plays on a board, after Appel and Jacobson's "The World's Fastest Scrabble Program" (1988).

A play is found from its first anchor: an empty square beside a tile. Three things differ from the paper. The beginnings
that a rack can make are listed once; blanks are given their places after a word is found; and when only the best few
plays are wanted, the anchors are taken in the order of their shadows, until none can give a better one.
"""

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards import heap
from wordindex.engine.boards.beginnings import Beginnings
from wordindex.engine.boards.board import Board
from wordindex.engine.boards.hand import Hand
from wordindex.engine.boards.plays import Plays
from wordindex.engine.boards.shadows import Shadows
from wordindex.engine.boards.watch import Watch

_BLANK, _NO_WORD = 63, -1
_NO_FLOOR, _ANY_LENGTH = -(1 << 29), (1 << 30) - 1
_MOST_LEADERS = 100  # for more of the best plays than this, it is quicker to list them all


def node_of(link: int) -> int:
    """The node of the word graph that a link leads to."""
    return link >> 1


def ends_word(link: int) -> bool:
    return link & 1 == 1


def letter_of(cell: int) -> int:
    """The place in the alphabet of a cell's letter, whether or not it is a blank."""
    return (cell - 1) & 63


def first_of(tiles: int) -> int:
    """The first of some tiles of the rack, which are a bit each."""
    return tiles & -tiles


class Finder:
    """Adds what it finds to `plays`. A set of lengths is a bit for each number of letters that may still come."""

    def __init__(self, board: Board, watch: Watch) -> None:
        self._board, self._watch = board, watch
        self._table, self._graph = self._board.table, self._board.table.graph
        self.plays, self._beginnings, self._shadows = Plays(watch), Beginnings(self._graph, watch), Shadows(board)
        self._placed, self._new, self._weights, self._leaders = Ints(self._table.size), Ints(), Ints(), Ints()
        self._spots, self._hopes = Ints(2 * self._table.size), Ints(2 * self._table.size)

    def find_all(self, hand: Hand, spent: int) -> None:
        """Add every play of a hand's tiles, but for some that are spent. Those count as used in each play."""
        self._begin(hand, spent, 0, False)
        self._search_everywhere()

    def find_best(self, hand: Hand, most: int, by_equity: bool, exchangeable: int) -> None:
        """Start afresh, and find at least the best so many plays, with any that tie, and the exchanges of a few tiles.

        `best` is then one of the very best, or -1 if there is no play.
        """
        self.plays.count = self.plays.words.size = 0
        self._begin(hand, 0, most if most <= _MOST_LEADERS else 0, by_equity)
        self._word = _NO_WORD
        for used in range(1, hand.all + 1):
            if native.popcount(used) <= exchangeable and hand.is_first_of_its_kind(used):
                self._offer(0, used, 0)
        if not self._most:
            self._search_everywhere()
            return
        self._shadows.prepare(hand, self._beginnings, by_equity)
        for number in range(self._spots.size):
            self._hopes.at[self._spots.at[number]] = self._shadows.cast(self._spots.at[number], self._floor)
        heap.arrange(self._spots, 0, self._spots.size, self._hopes)
        for stop in range(self._spots.size, 0, -1):
            spot = heap.take(self._spots, 0, stop, self._hopes)
            if self._hopes.at[spot] < self._floor:
                break
            self._shadows.cast(spot, self._floor)
            self._search(spot)

    def _begin(self, hand: Hand, spent: int, most: int, by_equity: bool) -> None:
        """Take up a hand, and list the spots of the anchors where one of its tiles fits."""
        self._left, self._of_letter, self._values = hand.left, hand.of_letter.at, hand.values.at
        self._spent, self._tiles = spent, native.popcount(hand.all ^ spent)
        self._most, self._by_equity = most, by_equity
        self._floor, self._best_rank, self.best, self._leaders.size = _NO_FLOOR, _NO_FLOOR, -1, 0
        self._beginnings.list_for(hand, spent)
        count, axes = 0, 2 if self._board.tiles else 1  # on an empty board, the plays down only mirror those across
        for block in range(self._board.anchor_blocks):
            anchors = self._board.anchors[block]
            while anchors:
                square = 64 * block + native.lowest_bit(anchors)
                for spot in range(2 * square, 2 * square + axes):
                    self._spots.at[count] = spot
                    count += (
                        1 if self._letters_for(self._board.leads.at[spot], spot, spent) or self._is_open(spot) else 0
                    )
                anchors &= anchors - 1
        self._spots.size = count

    def _is_open(self, spot: int) -> bool:
        """Whether a tile fits an anchor that has no tile just before it."""
        return self._board.leads.at[spot] == self._graph.start and self._board.fits[spot] & self._left[self._spent] != 0

    def _search_everywhere(self) -> None:
        for left in range(self._tiles):
            self._shadows.wanted.at[left] = _ANY_LENGTH
        for number in range(self._spots.size):
            self._search(self._spots.at[number])

    def _search(self, spot: int) -> None:
        if self._watch.is_stopped:
            return
        self._anchor, self._axis, self._step = spot >> 1, spot & 1, self._board.step_of(spot)
        if self._board.cells.at[self._anchor - self._step] > 0:
            self._beginning = 0
            self._place(self._board.leads.at[spot], self._anchor, self._spent, self._shadows.wanted.at[0])
        else:
            self._after_beginnings(spot)

    def _after_beginnings(self, spot: int) -> None:
        """Go on from each beginning that ends on the anchor, and covers no other."""
        wanted, links, following = self._shadows.wanted.at, self._beginnings.links.at, self._beginnings.following.at
        sizes = 0
        for left in range(self._board.room_before(spot, self._tiles - 1) + 1):
            sizes |= 2 << left if wanted[left] else 0
        square = self._anchor + self._step
        after = self._board.cells.at[square]
        onward = native.bit(letter_of(after)) if after > 0 else self._board.fits[spot + 2 * self._step]
        letters = self._board.fits[spot] & self._left[self._spent]
        while letters:
            letter = native.lowest_bit(letters)
            its_sizes = self._beginnings.sizes.at[letter] & sizes
            while its_sizes:
                size = native.lowest_bit(its_sizes)
                beginning, lengths = self._beginnings.first(letter, size), wanted[size - 1]
                ending = lengths & 1 if after <= 0 else 0
                while beginning:
                    link = links[beginning]
                    goes_on = self._graph.letters[node_of(link)] & onward != 0
                    is_long_enough = self._graph.lengths.at[node_of(link)] & lengths != 0
                    if goes_on & is_long_enough | link & ending:  # one branch that is hard to foresee, not three
                        self._beginning = beginning
                        self._extend(link, square, self._beginnings.used.at[beginning], lengths)
                    beginning = following[beginning]
                its_sizes &= its_sizes - 1
            letters &= letters - 1
        self._watch.spend(16)

    def _letters_for(self, link: int, spot: int, used: int) -> int:
        return self._graph.letters[node_of(link)] & self._board.fits[spot] & self._left[used]

    def _follow(self, link: int, letter: int) -> int:
        """The graph's own `follow`, for a letter that is known to go on. Here the compiler can inline it."""
        before = self._graph.letters[node_of(link)] & (native.bit(letter) - 1)
        return self._graph.links.at[self._graph.firsts.at[node_of(link)] + native.popcount(before)]

    def _extend(self, link: int, square: int, used: int, lengths: int) -> None:
        """Go on from a new tile, through any tiles after it."""
        cells = self._board.cells.at
        while cells[square] > 0:
            letter = letter_of(cells[square])
            if not self._graph.letters[node_of(link)] >> letter & 1:
                return
            link, square, lengths = self._follow(link, letter), square + self._step, lengths >> 1
        if ends_word(link) and lengths & 1:
            self._take_word(square)
        if self._graph.lengths.at[node_of(link)] & lengths:
            self._place(link, square, used, lengths >> 1)

    def _place(self, link: int, square: int, used: int, lengths: int) -> None:
        """Try each letter on an empty square: by a blank only if need be."""
        letters = self._letters_for(link, 2 * square + self._axis, used)
        while letters:
            letter = self._placed.at[square] = native.lowest_bit(letters)
            free = self._of_letter[letter] & ~used
            free = free if free else self._of_letter[_BLANK] & ~used
            self._extend(self._follow(link, letter), square + self._step, used | first_of(free), lengths)
            letters &= letters - 1

    def _take_word(self, stop: int) -> None:
        """Write down a word that ends before a square, and offer each play that makes it."""
        beginning, first, step, cells = self._beginning, self._anchor, self._step, self._board.cells.at
        while beginning:
            self._placed.at[first] = self._beginnings.lasts.at[beginning]
            beginning = self._beginnings.parents.at[beginning]
            first -= step if beginning else 0
        while cells[first - step] > 0:
            first -= step
        length, word = (stop - first) // step, self.plays.words.size
        self._watch.spend(16)
        if self._watch.is_stopped or not self._watch.has_room(self.plays.words, word + 3 + length):
            return
        words, count = self.plays.words.at, self.plays.count
        words[word], words[word + 1], words[word + 2] = 2 * first + self._axis, length, 2 * self._anchor + self._axis
        for place in range(length):
            square = first + place * step
            words[word + 3 + place] = cells[square] if cells[square] else self._placed.at[square] + 1
        self._word, score = word, self._weigh(first, length)
        # One tile that makes a word each way is one play, across.
        if self._new.size > 1 or not self._axis or self._board.crossed.at[2 * self._anchor + 1] < 0:
            self._assign(0, score, self._spent, 0)
        if self.plays.count > count:
            self.plays.words.size += 3 + length

    def _weigh(self, first: int, length: int) -> int:
        """Give a word's score with no points from the new tiles, and note how many times each of theirs counts."""
        main, crossings, count, times, new = 0, 0, 0, 1, self._new.at
        for place in range(length):
            square = first + place * self._step
            main += self._table.points.at[self._board.cells.at[square]]
            if not self._board.cells.at[square]:
                new[count], count, times = place, count + 1, times * self._table.word_premiums.at[square]
        for number in range(count):
            square = first + new[number] * self._step
            crossed = self._board.crossed.at[2 * square + self._axis]
            times_across = self._table.word_premiums.at[square] if crossed >= 0 else 0
            crossings += times_across * crossed
            self._weights.at[number] = self._table.letter_premiums.at[square] * (times + times_across)
        self._new.size = count
        return main * times + crossings + (self._table.bonus if count == self._table.rack_size else 0)

    def _assign(self, number: int, score: int, used: int, blanks: int) -> None:
        """Make each new letter from here on of its own tile, and of a blank."""
        for later in range(number, self._new.size):
            cell = self.plays.words.at[self._word + 3 + self._new.at[later]]
            blank = self._of_letter[_BLANK] & ~used
            if blank and self._table.for_blanks & native.bit(cell - 1):
                self._assign(later + 1, score, used | first_of(blank), blanks | 1 << self._new.at[later])
            own = self._of_letter[cell - 1] & ~used
            if not own:
                return
            score, used = score + self._weights.at[later] * self._table.points.at[cell], used | first_of(own)
        self._offer(score, used, blanks)

    def _offer(self, score: int, used: int, blanks: int) -> None:
        """Keep a play unless it is below the floor, which is the rank of the last of the leaders."""
        if self._most:
            rank = 100 * score + (self._values[used] if self._by_equity else 0)
            if rank < self._floor:
                return
            if rank > self._best_rank:
                self._best_rank, self.best = rank, self.plays.count
            self._join_the_leaders(rank)
        self.plays.add(score, used, blanks, self._word)

    def _join_the_leaders(self, rank: int) -> None:
        ranks, place = self._leaders.at, self._leaders.size
        while place and ranks[place - 1] < rank:
            ranks[place] = ranks[place - 1]
            place -= 1
        ranks[place], self._leaders.size = rank, min(self._leaders.size + 1, self._most)
        if self._leaders.size == self._most:
            self._floor = ranks[self._most - 1]
