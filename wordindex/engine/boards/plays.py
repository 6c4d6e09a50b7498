"""Every play of a rack on a board, after Appel and Jacobson's "The World's Fastest Scrabble Program" (1988).

A play is found from its first anchor: an empty square beside a tile. Two things differ from the paper. The beginnings
that a rack can make are listed once, not at every anchor; and blanks are given their places after a word is found.

Squares are numbered row by row, with a border all round. A cell is 0 if empty, or a letter's place plus 1, or plus 65
for a blank.
"""

from array import array
from collections.abc import Callable

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace
from wordindex.engine.boards.hand import Hand
from wordindex.engine.boards.wordgraph import WordGraph

LONGEST_LINE = 26
_BLANK, _BORDER, _NO_CROSSING, _EXCHANGE = 63, -1, -1, -1
_ANY_LETTER = 2**63 - 1
_BLOCKS = array("Q")


def node_of(link: int) -> int:
    """The node of the word graph that a link leads to."""
    return link >> 1


def ends_word(link: int) -> bool:
    return link & 1 == 1


def link_to(node: int) -> int:
    """A link to a node, at which no word ends."""
    return 2 * node


def letter_of(cell: int) -> int:
    """The place in the alphabet of a cell's letter, whether or not it is a blank."""
    return (cell - 1) & 63


def first_of(tiles: int) -> int:
    """The first of some tiles of the rack, which are a bit each."""
    return tiles & -tiles


class Table:
    """What stays the same all game. `points` is by cell."""

    def __init__(
        self,
        columns: int,
        premiums: tuple["array[int]", "array[int]"],
        start: int,
        points: "array[int]",
        bonus: tuple[int, int],
    ) -> None:
        self.letter_premiums, self.word_premiums = map(Ints.of, premiums)
        self.width, self.start, self.points = columns + 2, start, Ints.of(points)
        self.rack_size, self.bonus = bonus
        size = self.letter_premiums.size
        self.word_premiums.require_size(size)
        self.points.require_size(129)
        if size % self.width or max(self.width, size // self.width) > LONGEST_LINE + 2 or not 0 <= start < size:
            raise ValueError("a board is of no possible shape")


class Plays:
    """Side by side for each play: its score, the tiles it uses, which of its letters are new blanks, and its word.

    A word is a place in `words`, which has twice its first square (plus one if down), its length, and its cells.
    """

    def __init__(self, graph: WordGraph, table: Table, cells: str, hand: Hand, check: Callable[[], None]) -> None:
        self._graph, self._table, self.hand, self._pace = graph, table, hand, Pace(check)
        self.scores, self.used, self.blanks, self.words_at, self.words = Ints(), Ints(), Ints(), Ints(), Ints()
        size = self._table.letter_premiums.size
        self._cells, self._placed, self._cross_scores, self._is_anchor = Ints(size), Ints(size), Ints(size), Ints(size)
        self._crossing_sets = native.zeros_like(_BLOCKS, size)
        self._crossing = native.blocks(self._crossing_sets)
        self._new, self._weights = Ints(), Ints()
        is_empty = self._lay(cells)
        self._list_beginnings()
        self._search(1, self._table.width)
        if not is_empty:
            self._search(self._table.width, 1)

    def add_exchanges(self) -> None:
        for used in range(1, self.hand.all + 1):
            if self.hand.is_first_of_its_kind(used):
                self._word = _EXCHANGE
                self._add(0, used, 0)

    def equity(self, play: int) -> int:
        return 100 * self.scores.at[play] + self.hand.value(self.used.at[play])

    def best(self, by_equity: bool, most: int) -> Ints:
        """The first so many plays, or a few more. Equity settles ties of score, and the reverse."""
        equities, scores = Ints(self.scores.size), Ints(self.scores.size)
        for play in range(scores.size):
            equities.at[play], scores.at[play] = self.equity(play), self.scores.at[play]
        first, second = (equities, scores) if by_equity else (scores, equities)
        _turn_into_shortfalls(first)
        _turn_into_shortfalls(second)
        return _lowest(first, most).sorted_by(second).sorted_by(first)

    def _lay(self, cells: str) -> bool:
        """Put the tiles on the board and mark the anchors. Says whether the board is empty."""
        width, at, anchors, tiles = self._table.width, self._cells.at, self._is_anchor.at, 0
        if len(cells) != (width - 2) * (self._cells.size // width - 2):
            raise ValueError("a position is not of its board's size")
        for square in range(self._cells.size):
            at[square] = _BORDER
        for place in range(len(cells)):
            square, cell = (place // (width - 2) + 1) * width + place % (width - 2) + 1, ord(cells[place])
            at[square] = cell & 127
            if cell:
                anchors[square - 1] = anchors[square + 1] = anchors[square - width] = anchors[square + width] = 1
                tiles += 1
        anchors[self._table.start] |= 0 if tiles else 1
        return not tiles

    def _list_beginnings(self) -> None:
        """Each way that the rack can begin a word, shortest first; and those of each last letter, in `_by_letter`."""
        self._links, self._begun, self._parents = Ints(1), Ints(1), Ints(1)
        self._lasts, self._lengths = Ints(1), Ints(1)
        self._links.at[0], self._lasts.at[0], parent = link_to(self._graph.root), _BLANK, 0
        while parent < self._links.size:
            self._pace.spend(1)
            link, used = self._links.at[parent], self._begun.at[parent]
            letters = self._graph.letters[node_of(link)] & self.hand.left[used]
            while letters:
                letter = native.lowest_bit(letters)
                self._links.push(self._follow(link, letter))
                self._begun.push(self._take(used, letter))
                self._parents.push(parent)
                self._lasts.push(letter)
                self._lengths.push(self._lengths.at[parent] + 1)
                letters &= letters - 1
            parent += 1
        self._by_letter = Ints.upto(self._links.size).sorted_by(self._lasts)
        self._letter_starts = self._lasts.starts(64)

    def _search(self, step: int, across: int) -> None:
        self._step, cells = step, self._cells.at
        for square in range(self._cells.size):
            self._cross_scores.at[square] = _NO_CROSSING
            self._crossing[square] = 0 if cells[square] else _ANY_LETTER
            if not cells[square] and (cells[square - across] > 0 or cells[square + across] > 0):
                self._cross(square, across)
        for square in range(self._cells.size):
            if self._is_anchor.at[square] and self._crossing[square] & self.hand.left[0]:
                self._anchor = square
                if cells[square - step] > 0:
                    self._after_tiles()
                else:
                    self._after_beginnings()

    def _cross(self, square: int, step: int) -> None:
        """The letters that make a word with the tiles on either side of a square, and what those tiles score."""
        cells, first, stop, score = self._cells.at, square, square + step, 0
        while cells[first - step] > 0:
            first -= step
            score += self._table.points.at[cells[first]]
        while cells[stop] > 0:
            score += self._table.points.at[cells[stop]]
            stop += step
        link = self._through(link_to(self._graph.root), first, step)
        letters, self._crossing[square] = self._graph.letters[node_of(link)] & self.hand.left[0], 0
        while letters:
            letter = native.lowest_bit(letters)
            if ends_word(self._through(self._follow(link, letter), square + step, step)):
                self._crossing[square] |= native.bit(letter)
            letters &= letters - 1
        self._cross_scores.at[square] = score

    def _follow(self, link: int, letter: int) -> int:
        """The link for one more letter, or 0 if no word goes on so."""
        letters, bit = self._graph.letters[node_of(link)], native.bit(letter)
        if not letters & bit:
            return 0
        return self._graph.links.at[self._graph.firsts.at[node_of(link)] + native.popcount(letters & (bit - 1))]

    def _take(self, used: int, letter: int) -> int:
        """The tiles used once a letter that is left has been played too: by a blank only if need be."""
        free = self.hand.of_letter.at[letter] & ~used
        free = free if free else self.hand.of_letter.at[_BLANK] & ~used
        return used | first_of(free)

    def _through(self, link: int, square: int, step: int) -> int:
        """The link after the run of tiles that starts at a square."""
        while link and self._cells.at[square] > 0:
            link = self._follow(link, letter_of(self._cells.at[square]))
            square += step
        return link

    def _after_tiles(self) -> None:
        first = self._anchor
        while self._cells.at[first - self._step] > 0:
            first -= self._step
        self._first, self._beginning = first, 0
        self._place(self._through(link_to(self._graph.root), first, self._step), self._anchor, 0)

    def _after_beginnings(self) -> None:
        """Go on from each beginning that ends on the anchor, and covers no other."""
        anchor, step, room = self._anchor, self._step, 1
        while not (self._cells.at[anchor - room * step] or self._is_anchor.at[anchor - room * step]):
            room += 1
        letters, after = self._crossing[anchor] & self.hand.left[0], self._cells.at[anchor + step]
        following = native.bit(letter_of(after)) if after > 0 else self._crossing[anchor + step]
        while letters:
            letter = native.lowest_bit(letters)
            for place in range(self._letter_starts.at[letter], self._letter_starts.at[letter + 1]):
                beginning = self._by_letter.at[place]
                if self._lengths.at[beginning] > room:
                    break
                link = self._links.at[beginning]
                if self._graph.letters[node_of(link)] & following or (ends_word(link) and after <= 0):
                    self._first, self._beginning = anchor - (self._lengths.at[beginning] - 1) * step, beginning
                    self._extend(link, anchor + step, self._begun.at[beginning])
            letters &= letters - 1
        self._pace.spend(64)

    def _extend(self, link: int, square: int, used: int) -> None:
        """Go on from a new tile, through any tiles after it."""
        while link and self._cells.at[square] > 0:
            link = self._follow(link, letter_of(self._cells.at[square]))
            square += self._step
        if ends_word(link):
            self._take_word(square)
        if node_of(link):
            self._place(link, square, used)

    def _place(self, link: int, square: int, used: int) -> None:
        letters = self._graph.letters[node_of(link)] & self._crossing[square] & self.hand.left[used]
        while letters:
            letter = self._placed.at[square] = native.lowest_bit(letters)
            self._extend(self._follow(link, letter), square + self._step, self._take(used, letter))
            letters &= letters - 1

    def _take_word(self, stop: int) -> None:
        """Work out what its score is with no points from the new tiles, and how many times each of theirs counts."""
        self._pace.spend(1)
        beginning, square, step, table = self._beginning, self._anchor, self._step, self._table
        while beginning:
            self._placed.at[square] = self._lasts.at[beginning]
            beginning, square = self._parents.at[beginning], square - step
        length = (stop - self._first) // step
        self.words.reserve(length + 2)
        self._word, words, new = self.words.size, self.words.at, self._new.at
        words[self._word], words[self._word + 1] = 2 * self._first + (0 if step == 1 else 1), length
        main = crossings = count = 0
        times = 1
        for place in range(length):
            square = self._first + place * step
            cell = self._cells.at[square]
            words[self._word + 2 + place] = cell if cell else self._placed.at[square] + 1
            main += table.points.at[cell]
            if not cell:
                new[count], count, times = place, count + 1, times * table.word_premiums.at[square]
        for number in range(count):
            square = self._first + new[number] * step
            crossed = table.word_premiums.at[square] if self._cross_scores.at[square] != _NO_CROSSING else 0
            crossings += crossed * self._cross_scores.at[square]
            self._weights.at[number] = table.letter_premiums.at[square] * (times + crossed)
        self.words.size, self._new.size = self.words.size + length + 2, count
        # One tile that makes a word each way is one play, across.
        if count > 1 or step == 1 or self._cross_scores.at[self._anchor] == _NO_CROSSING:
            self._assign(0, main * times + crossings + (table.bonus if count == table.rack_size else 0), 0, 0)

    def _assign(self, number: int, score: int, used: int, blanks: int) -> None:
        """Make each new letter from here on of its own tile, and of a blank."""
        for later in range(number, self._new.size):
            cell = self.words.at[self._word + 2 + self._new.at[later]]
            blank = self.hand.of_letter.at[_BLANK] & ~used
            if blank and self.hand.for_blanks & native.bit(cell - 1):
                self._assign(later + 1, score, used | first_of(blank), blanks | 1 << self._new.at[later])
            own = self.hand.of_letter.at[cell - 1] & ~used
            if not own:
                break
            score, used = score + self._weights.at[later] * self._table.points.at[cell], used | first_of(own)
        else:
            self._add(score, used, blanks)

    def _add(self, score: int, used: int, blanks: int) -> None:
        play = self.scores.size
        if play == self.scores.room:
            for column in (self.scores, self.used, self.blanks, self.words_at):
                column.reserve(1)
        self.scores.at[play], self.used.at[play] = score, used
        self.blanks.at[play], self.words_at.at[play] = blanks, self._word
        self.scores.size = self.used.size = self.blanks.size = self.words_at.size = play + 1


def _turn_into_shortfalls(values: Ints) -> None:
    best = values.at[0]
    for place in range(values.size):
        best = max(best, values.at[place])
    for place in range(values.size):
        values.at[place] = best - values.at[place]


def _lowest(values: Ints, most: int) -> Ints:
    """The places of at least so many of the lowest values, so that the rest need not be sorted."""
    counts, bound, places = Ints(33), 0, Ints()
    for place in range(values.size):
        counts.at[native.bit_length(values.at[place])] += 1
    while bound < 32 and counts.at[bound] < most:
        counts.at[bound + 1] += counts.at[bound]
        bound += 1
    places.reserve(values.size)
    for place in range(values.size):
        if native.bit_length(values.at[place]) <= bound:
            places.at[places.size] = place
            places.size += 1
    return places
