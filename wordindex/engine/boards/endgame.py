"""The exact value of an endgame, by alpha-beta with null windows, a table of positions met, and iterative deepening.

A value is what the player to move gains on the other. Going out gains twice the other rack; after two passes in a row,
each loses their own. A value is proven if no estimate was needed to show it, so the search ends as soon as the plays
that matter have been followed to the end of the game.
"""

from array import array
from collections.abc import Callable

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards import heap, mixing
from wordindex.engine.boards.board import Board, Table
from wordindex.engine.boards.finder import Finder
from wordindex.engine.boards.hand import Hand
from wordindex.engine.boards.replies import Replies
from wordindex.engine.boards.watch import Watch

_ENDLESS, _PROVEN, _NO_WORD = 1 << 28, 1 << 10, -1  # the second is a depth
_FEWEST_BITS, _MOST_BITS = 8, 20  # of a place in the table, which so takes up to 28 MB
_BLOCKS = array("Q")


class Endgame:
    """The hands must have been appraised. After `solve`, `best` is a play in `plays`, which `advance` makes."""

    def __init__(
        self, table: Table, cells: str, hands: tuple[Hand, Hand], has_passed: bool, check: Callable[[], None]
    ) -> None:
        self.mover, self._other = hands
        self._watch, self._has_passed = Watch(check), has_passed
        self.best, self.is_proven = 0, False
        self._board = Board(table, cells, self.mover.left[0] | self._other.left[0])
        self._finder = Finder(self._board, self._watch)
        self.plays = self._finder.plays
        self._replies = Replies(self._board, self.plays, self._watch)
        size = 1 << min(_FEWEST_BITS + self.mover.tiles.size + self._other.tiles.size, _MOST_BITS)
        self._key_array = native.zeros_like(_BLOCKS, size)
        self._keys = native.blocks(self._key_array)
        self._floors, self._ceilings, self._choices = Ints(size), Ints(size), Ints(size)
        self._floor_depths, self._ceiling_depths = Ints(size), Ints(size)
        self._start = self.mover, self._other, has_passed
        self.restart()

    def restart(self) -> None:
        """Go back to the first position. What has been learnt is kept."""
        self._board.unmake_all()
        self.mover, self._other, self._has_passed = self._start
        self.spent = self._other_spent = self._side = 0
        self.has_ended = False

    def solve(self, depth: int) -> int:
        """The value, looking so many turns past the next. `is_proven` then says whether it is exact."""
        self.plays.count = self.plays.words.size = 0
        released = native.release_gil()
        value = self._search(
            self.mover, self.spent, self._other, self._other_spent, self._has_passed, depth, -_ENDLESS, _ENDLESS
        )
        native.take_gil(released)
        self._watch.finish()
        return value

    def value_of(self, play: int, depth: int) -> int:
        """The value of one of the plays that `solve` has left in `plays`, looking as far as that would."""
        self.is_proven = True
        if self._ends_the_game(play):
            return self._gain_of(play)
        released = native.release_gil()
        value = self._after(play, self.mover, self._other, self._other_spent, depth, -_ENDLESS, _ENDLESS)
        native.take_gil(released)
        self._watch.finish()
        return value

    def advance(self) -> int:
        """Make the best play. Gives what its player gains, with the points for the last racks if the game ends."""
        used, is_pass = self.plays.used.at[self.best], self.plays.words_at.at[self.best] < 0
        gain, self.has_ended = self._gain_of(self.best), self._ends_the_game(self.best)
        if not is_pass:
            self.plays.make(self.best, self._board)
        self.mover, self._other = self._other, self.mover
        self.spent, self._other_spent, self._has_passed, self._side = self._other_spent, used, is_pass, 1 - self._side
        return gain

    def _ends_the_game(self, play: int) -> bool:
        return self.plays.used.at[play] == self.mover.all or (self._has_passed and self.plays.words_at.at[play] < 0)

    def _gain_of(self, play: int) -> int:
        kept = self.mover.all ^ self.plays.used.at[play]
        theirs = self._other.points.at[self._other.all ^ self._other_spent]
        if not self._ends_the_game(play):
            return self.plays.scores.at[play]
        return theirs - self.mover.points.at[kept] if kept else self.plays.scores.at[play] + 2 * theirs

    def _search(
        self,
        mine: Hand,
        spent: int,
        theirs: Hand,
        their_spent: int,
        has_passed: bool,
        depth: int,
        alpha: int,
        beta: int,
    ) -> int:
        """The value if it is between alpha and beta, or else a bound on it that is beyond them."""
        key = self._board.key ^ mixing.mixed(1 << 30 | spent << 16 | their_spent << 2 | self._side << 1 | has_passed)
        place, first, words = key & (self._choices.size - 1), self.plays.count, self.plays.words.size
        is_known = self._keys[place] == key
        if is_known and first:  # the first position is always searched, so that it has a best play
            if self._floor_depths.at[place] >= depth and self._floors.at[place] >= beta:
                self.is_proven = self._floor_depths.at[place] == _PROVEN
                return self._floors.at[place]
            if self._ceiling_depths.at[place] >= depth and self._ceilings.at[place] <= alpha:
                self.is_proven = self._ceiling_depths.at[place] == _PROVEN
                return self._ceilings.at[place]
        self._watch.spend(64)
        self.plays.add(0, spent, 0, _NO_WORD)
        self._finder.find_all(mine, spent)
        favourite = first + self._choices.at[place] if is_known else -1
        value = self._try_plays(mine, spent, theirs, their_spent, has_passed, depth, alpha, beta, first, favourite)
        self._remember(key, value, _PROVEN if self.is_proven else depth, alpha, beta, self.best - first)
        if first:
            self.plays.count, self.plays.words.size = first, words
        return value

    def _try_plays(
        self,
        mine: Hand,
        spent: int,
        theirs: Hand,
        their_spent: int,
        has_passed: bool,
        depth: int,
        alpha: int,
        beta: int,
        first: int,
        favourite: int,
    ) -> int:
        """Search the plays from `first` on, of which that one is the pass. The favourite was best the last time."""
        stop, words = self.plays.count, self.plays.words.size
        value = self._best_ending(mine, spent, theirs.points.at[theirs.all ^ their_spent], has_passed, first)
        best, is_proven, self.is_proven = self.best, True, True
        if value >= beta:
            return value
        self._finder.find_all(theirs, their_spent)
        if self._watch.is_stopped or not self._replies.weigh(mine, spent, theirs, their_spent, first, stop):
            return value
        self.plays.count, self.plays.words.size, waiting = stop, words, first
        for play in range(first + has_passed, stop):
            if self.plays.used.at[play] != mine.all:
                self._replies.order.at[waiting], waiting = play, waiting + 1
        if depth and first <= favourite < stop:
            self._replies.estimates.at[favourite] = _ENDLESS
        heap.arrange(self._replies.order, first, waiting, self._replies.estimates)
        is_first = True
        while waiting > first and not self._watch.is_stopped:
            play, waiting = heap.take(self._replies.order, first, waiting, self._replies.estimates), waiting - 1
            found, floor, self.is_proven = self._replies.ceilings.at[play], max(alpha, value), True
            if found > floor and not depth:
                found, self.is_proven = self._replies.estimates.at[play], False
            elif found > floor:
                found = self._after(play, mine, theirs, their_spent, depth, floor, beta if is_first else floor + 1)
                if floor < found < beta and not is_first:
                    found = self._after(play, mine, theirs, their_spent, depth, floor, beta)
                is_first = False
            if found >= beta:
                self.best = play
                return found
            is_proven = is_proven and self.is_proven
            if found > value:
                value, best = found, play
        self.best, self.is_proven = best, is_proven
        return value

    def _best_ending(self, mine: Hand, spent: int, their_points: int, has_passed: bool, first: int) -> int:
        """The value of the best play that ends the game, which becomes `best`."""
        value = their_points - mine.points.at[mine.all ^ spent] if has_passed else -_ENDLESS
        self.best = first
        for play in range(first + 1, self.plays.count):
            if self.plays.used.at[play] == mine.all and self.plays.scores.at[play] + 2 * their_points > value:
                value, self.best = self.plays.scores.at[play] + 2 * their_points, play
        return value

    def _after(self, play: int, mine: Hand, theirs: Hand, their_spent: int, depth: int, alpha: int, beta: int) -> int:
        """Make a play, search the position that it leaves, and unmake it."""
        score, used, is_pass = self.plays.scores.at[play], self.plays.used.at[play], self.plays.words_at.at[play] < 0
        if not is_pass:
            self.plays.make(play, self._board)
        self._side = 1 - self._side
        value = self._search(theirs, their_spent, mine, used, is_pass, depth - 1, score - beta, score - alpha)
        self._side = 1 - self._side
        if not is_pass:
            self._board.unmake()
        return score - value

    def _remember(self, key: int, value: int, depth: int, alpha: int, beta: int, choice: int) -> None:
        """Note a position's bounds, each with the depth that it holds for. An estimate never replaces a proof."""
        place = key & (self._choices.size - 1)
        if self._keys[place] != key:
            self._keys[place], self._choices.at[place] = key, choice
            self._floor_depths.at[place] = self._ceiling_depths.at[place] = -1
        if value > alpha and (depth == _PROVEN or self._floor_depths.at[place] != _PROVEN):
            self._floors.at[place], self._floor_depths.at[place] = value, depth
        if value < beta and (depth == _PROVEN or self._ceiling_depths.at[place] != _PROVEN):
            self._ceilings.at[place], self._ceiling_depths.at[place] = value, depth
        if value > alpha:
            self._choices.at[place] = choice
