"""The plays that have been found, as columns, and their order."""

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards.board import Board
from wordindex.engine.boards.hand import Hand
from wordindex.engine.boards.watch import Watch

_AS_BLANK, _AFTER_EVERY_ANCHOR = 64, 4095


class Plays:
    """Side by side for each of `count` plays: its score, the tiles used, which letters are new blanks, and its word.

    A word is a place in `words`, which has its first spot, its length, its anchor's spot, and then its cells. An
    exchange or a pass has -1. Plays are only added at the end, so a search may use them as a stack.
    """

    def __init__(self, watch: Watch) -> None:
        self._watch, self.count = watch, 0
        self.scores, self.used, self.blanks, self.words_at, self.words = Ints(), Ints(), Ints(), Ints(), Ints()

    def add(self, score: int, used: int, blanks: int, word: int) -> None:
        play = self.count
        if play < self.words_at.room or self._grow(play + 1):
            self.scores.at[play], self.used.at[play] = score, used
            self.blanks.at[play], self.words_at.at[play] = blanks, word
            self.count += 1

    def make(self, play: int, board: Board) -> None:
        """Put a play's tiles on the board. It must have some."""
        words, word = self.words.at, self.words_at.at[play]
        square, step = words[word] >> 1, board.step_of(words[word])
        for place in range(words[word + 1]):
            if not board.cells.at[square]:
                board.put(square, words[word + 3 + place] + (_AS_BLANK if self.blanks.at[play] >> place & 1 else 0))
            square += step
        board.settle(words[word] & 1)

    def best(self, hand: Hand, by_equity: bool, most: int) -> Ints:
        """The first so many plays, or a few more. Equity settles ties of score, and the reverse; then their anchors."""
        equities, scores, anchors = Ints(self.count), Ints(self.count), Ints(self.count)
        for play in range(self.count):
            scores.at[play], word = self.scores.at[play], self.words_at.at[play]
            equities.at[play] = 100 * scores.at[play] + hand.values.at[self.used.at[play]]
            spot = self.words.at[word + 2] if word >= 0 else _AFTER_EVERY_ANCHOR
            anchors.at[play] = (spot & 1) << 11 | spot >> 1
        first, second = (equities, scores) if by_equity else (scores, equities)
        _turn_into_shortfalls(first)
        _turn_into_shortfalls(second)
        return _lowest(first, most).sorted_by(anchors).sorted_by(second).sorted_by(first)

    def _grow(self, size: int) -> bool:
        return (
            self._watch.has_room(self.scores, size)
            and self._watch.has_room(self.used, size)
            and self._watch.has_room(self.blanks, size)
            and self._watch.has_room(self.words_at, size)
        )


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
