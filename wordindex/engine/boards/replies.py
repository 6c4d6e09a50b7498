"""The other player's best replies in an endgame, and which of them each play would spoil.

A reply that goes out, and that a play leaves untouched, puts a ceiling on that play's value. So most plays are never
made at all. Otherwise the best reply that is left gives an estimate, by which the plays are ordered.
"""

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards import heap
from wordindex.engine.boards.board import Board
from wordindex.engine.boards.hand import Hand
from wordindex.engine.boards.plays import Plays
from wordindex.engine.boards.watch import Watch

_MOST_REPLIES = 30  # with a pass, a bit each of an integer
_NO_CEILING, _NO_OUT, _GOES_OUT = 1 << 28, -1, 1 << 28
_FOR_TEMPO = 8  # points, roughly, for being able to go out on the next turn


class Replies:
    """`estimates` and `ceilings` have a place for each play on the stack."""

    def __init__(self, board: Board, plays: Plays, watch: Watch) -> None:
        self._board, self._plays, self._watch = board, plays, watch
        sets = 1 << self._board.table.rack_size
        self.estimates, self.ceilings, self.order = Ints(), Ints(), Ints()
        self._spoils, self._own_outs, self._their_outs = Ints(self._board.table.size), Ints(sets), Ints(sets)
        self._scores, self._used, self._best_by_set = Ints(), Ints(), Ints(sets)

    def weigh(self, mine: Hand, spent: int, theirs: Hand, their_spent: int, first: int, replies: int) -> bool:
        """Weigh the plays from `first` on, given the replies from `replies` on. Says whether there was the memory."""
        size = self._plays.count
        if not (
            self._watch.has_room(self.estimates, size)
            and self._watch.has_room(self.ceilings, size)
            and self._watch.has_room(self.order, size)
        ):
            return False
        self._note_outs(mine, spent, first, replies, self._own_outs)
        self._note_outs(theirs, their_spent, replies, size, self._their_outs)
        self._choose(theirs, their_spent, replies)
        for play in range(first, replies):
            self._weigh_one(play, mine, theirs)
        return True

    def _weigh_one(self, play: int, mine: Hand, theirs: Hand) -> None:
        used, reply = self._plays.used.at[play], native.lowest_bit(~self._spoilt_by(play))
        their_used, gain = self._used.at[reply], self._plays.scores.at[play] - self._scores.at[reply]
        kept, their_kept = mine.points.at[mine.all ^ used], theirs.points.at[theirs.all ^ their_used]
        self.ceilings.at[play] = _NO_CEILING
        if their_used == theirs.all:
            self.ceilings.at[play] = self.estimates.at[play] = gain - 2 * kept
        elif self._own_outs.at[used] != _NO_OUT:
            self.estimates.at[play] = gain + self._own_outs.at[used] + 2 * their_kept
        elif self._their_outs.at[their_used] != _NO_OUT:
            self.estimates.at[play] = gain - self._their_outs.at[their_used] + _FOR_TEMPO - kept
        else:
            self.estimates.at[play] = gain + their_kept - kept

    def _note_outs(self, hand: Hand, spent: int, first: int, stop: int, outs: Ints) -> None:
        """For each set of tiles that might be used, note the best score of a play of all the rest, as the board is."""
        best, free = self._best_by_set.at, hand.all ^ spent
        some = free
        while some:
            best[spent | some] = _NO_OUT
            some = (some - 1) & free
        best[spent] = _NO_OUT
        for play in range(first, stop):
            if self._plays.words_at.at[play] >= 0:
                best[self._plays.used.at[play]] = max(best[self._plays.used.at[play]], self._plays.scores.at[play])
        some = free
        while some:
            outs.at[hand.all ^ some] = best[hand.first_like(some, spent)]
            some = (some - 1) & free

    def _choose(self, theirs: Hand, spent: int, first: int) -> None:
        """Keep the best replies, with those that go out first, and a pass last."""
        stop = self._plays.count
        for play in range(first, stop):
            used, rank = self._plays.used.at[play], self._plays.scores.at[play]
            if used == theirs.all:
                rank += _GOES_OUT
            elif self._their_outs.at[used] != _NO_OUT:
                rank += self._their_outs.at[used] + _FOR_TEMPO + theirs.points.at[theirs.all]
            else:
                rank += theirs.points.at[used]
            self.order.at[play], self.estimates.at[play] = play, rank
        for square in range(self._spoils.size):
            self._spoils.at[square] = 0
        heap.arrange(self.order, first, stop, self.estimates)
        count = min(stop - first, _MOST_REPLIES)
        for reply in range(count):
            play = heap.take(self.order, first, stop - reply, self.estimates)
            self._scores.at[reply], self._used.at[reply] = self._plays.scores.at[play], self._plays.used.at[play]
            self._mark(self._plays.words_at.at[play], 1 << reply)
        self._scores.at[count], self._used.at[count] = 0, spent

    def _mark(self, word: int, bit: int) -> None:
        """Mark each square on which a tile would change a word: its own, and the first empty ones round it."""
        spot, cells, spoils = self._plays.words.at[word], self._board.cells.at, self._spoils.at
        square, step, across = spot >> 1, self._board.step_of(spot), self._board.step_of(spot ^ 1)
        spoils[square - step] |= bit
        for _ in range(self._plays.words.at[word + 1]):
            if not cells[square]:
                before, after = square - across, square + across
                while cells[before] > 0:
                    before -= across
                while cells[after] > 0:
                    after += across
                spoils[square] |= bit
                spoils[before] |= bit
                spoils[after] |= bit
            square += step
        spoils[square] |= bit

    def _spoilt_by(self, play: int) -> int:
        word, spoilt = self._plays.words_at.at[play], 0
        if word >= 0:
            square, step = self._plays.words.at[word] >> 1, self._board.step_of(self._plays.words.at[word])
            for place in range(self._plays.words.at[word + 1]):
                spoilt |= self._spoils.at[square + place * step]
        return spoilt
