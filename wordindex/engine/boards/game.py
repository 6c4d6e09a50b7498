"""A game for two that plays itself, each turn by the best equity, from any position and with any draw of the tiles."""

from array import array
from collections.abc import Callable

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards import mixing
from wordindex.engine.boards.board import ANY_LETTER, Board, Table
from wordindex.engine.boards.finder import Finder
from wordindex.engine.boards.hand import Hand, Worth
from wordindex.engine.boards.watch import Watch

Made = tuple[list[tuple[int, int]], int, int, int]  # each tile's square and cell; the axis, the tiles used, the score


class Customs:
    """How leaves are valued, with tiles in the bag and without; the tiles that the bag must have for an exchange; and
    the scoreless turns in a row that end a game.
    """

    def __init__(self, usual: Worth, last: Worth, for_an_exchange: int, most_scoreless: int) -> None:
        self.usual, self.last = usual, last
        self.for_an_exchange, self.most_scoreless = for_an_exchange, most_scoreless


class Player:
    """`kept` is the worth of the tiles that their last turn kept, in hundredths of a point."""

    def __init__(self, table: Table, known: list[int]) -> None:
        self.hand, self.known = Hand(table, known), Ints.of(array("i", known))
        self.score = self.kept = 0

    def begin(self) -> None:
        self.hand.tiles.size = self.score = self.kept = 0
        for place in range(self.known.size):
            self.hand.add(self.known.at[place] & 63)

    def rack(self) -> list[int]:
        return self.hand.tiles.tolist()


class Game:
    """`first` is to move. Scores count from the position. The unseen tiles are the bag, and the rest of each rack."""

    def __init__(
        self,
        table: Table,
        customs: Customs,
        position: tuple[str, list[int], list[int], list[int], int],
        check: Callable[[], None],
    ) -> None:
        """`position` has the cells, each player's known tiles, the unseen tiles, and the scoreless turns so far."""
        cells, first, second, unseen, self._scoreless_before = position
        self._table, self._customs, self._watch = table, customs, Watch(check)
        self.board = Board(table, cells, ANY_LETTER)
        self._finder, self.first, self.second = (
            Finder(self.board, self._watch),
            Player(table, first),
            Player(table, second),
        )
        self._unseen, self.bag, self._returned = Ints.of(array("i", unseen)), Ints(len(unseen)), Ints()
        self._unseen.require_within(0, 64)

    def deal(self, seed: int) -> None:
        """Go back to the position, shuffle, and fill the second player's rack; and the first's, if it is empty."""
        self.board.unmake_all()
        self._state, self.bag.size, self.turns = mixing.mixed(seed), 0, 0
        self._scoreless, self.has_ended = self._scoreless_before, False
        for place in range(self._unseen.size):
            self._put_in_bag(self._unseen.at[place])
        self.first.begin()
        self.second.begin()
        self._draw(self.second)
        if not self.first.known.size:
            self._draw(self.first)

    def take_turn(self, by_equity: bool, choices: int) -> list[int]:
        """Make one of the mover's best few plays, at random, and give the tiles that it keeps."""
        mover, other = (self.second, self.first) if self.turns % 2 else (self.first, self.second)
        self._find(mover, other, choices, by_equity)
        self._watch.finish()
        best = self._finder.plays.best(mover.hand, by_equity, choices)
        play = best.at[self._below(min(choices, best.size))] if best.size else -1
        used = self._finder.plays.used.at[play] if best.size else 0
        kept = [tile for place, tile in enumerate(mover.rack()) if not used >> place & 1]
        self._make(mover, other, play)
        return kept

    def make(self, play: Made) -> None:
        """Make a play of the caller's choosing, for the player to move."""
        placed, axis, used, score = play
        mover, other = (self.second, self.first) if self.turns % 2 else (self.first, self.second)
        self._put(mover, other, self._flattened(placed), axis, used, score)

    def play_out(self, opening: Made | None, plies: int, seeds: "array[int]") -> list[tuple[int, int]]:
        """For each seed: deal, make any opening play, and go on for some turns, or to the end if the bag is then empty.

        An outcome is the first player's gain on the second, in hundredths of a point, and the tiles left in the bag.
        Until the game has ended, the gain includes the worth of both leaves.
        """
        placed, axis, used, score = opening or ([], 0, -1, 0)
        tiles = self._flattened(placed)
        gains, bags, numbers = Ints(len(seeds)), Ints(len(seeds)), native.blocks(seeds)
        released = native.release_gil()
        for number in range(gains.size):
            self.deal(numbers[number])
            if used >= 0:
                self._put(self.first, self.second, tiles, axis, used, score)
            self._go_on(self.turns + plies)
            leaves = 0 if self.has_ended else self.first.kept - self.second.kept
            gains.at[number] = 100 * (self.first.score - self.second.score) + leaves
            bags.at[number] = 0 if self.has_ended else self.bag.size
        native.take_gil(released)
        self._watch.finish()
        return list(zip(gains.tolist(), bags.tolist(), strict=True))

    def _flattened(self, placed: list[tuple[int, int]]) -> Ints:
        return Ints.of(array("i", [number for pair in placed for number in pair]))

    def _put(self, mover: Player, other: Player, tiles: Ints, axis: int, used: int, score: int) -> None:
        for place in range(tiles.size // 2):
            self.board.put(tiles.at[2 * place], tiles.at[2 * place + 1])
        if tiles.size:
            self.board.settle(axis)
        mover.hand.appraise(self._customs.usual, 0)
        self._end_turn(mover, other, used, score, not tiles.size)

    def _go_on(self, turns: int) -> None:
        while (self.turns < turns or not self.bag.size) and not (self.has_ended or self._watch.is_stopped):
            if self.turns % 2:
                self._play_the_best(self.second, self.first)
            else:
                self._play_the_best(self.first, self.second)

    def _play_the_best(self, mover: Player, other: Player) -> None:
        self._find(mover, other, 1, True)
        if not self._watch.is_stopped:
            self._make(mover, other, self._finder.best)

    def _find(self, mover: Player, other: Player, most: int, by_equity: bool) -> None:
        if self.bag.size:
            mover.hand.appraise(self._customs.usual, 0)
        else:
            mover.hand.appraise(self._customs.last, 200 * other.hand.total_points())
        exchangeable = self.bag.size if by_equity and self.bag.size >= self._customs.for_an_exchange else 0
        self._finder.find_best(mover.hand, most, by_equity, exchangeable)

    def _make(self, mover: Player, other: Player, play: int) -> None:
        """Make a play that was found; or pass, if it is -1."""
        if play < 0:
            self._end_turn(mover, other, 0, 0, True)
            return
        is_exchange = self._finder.plays.words_at.at[play] < 0
        if not is_exchange:
            self._finder.plays.make(play, self.board)
        self._end_turn(mover, other, self._finder.plays.used.at[play], self._finder.plays.scores.at[play], is_exchange)

    def _end_turn(self, mover: Player, other: Player, used: int, score: int, is_exchange: bool) -> None:
        self._returned.size = 0
        for place in range(mover.hand.tiles.size):
            if is_exchange and used >> place & 1:
                self._returned.at[self._returned.size] = mover.hand.tiles.at[place]
                self._returned.size += 1
        mover.score, mover.kept = mover.score + score, mover.hand.values.at[used & mover.hand.all]
        mover.hand.remove(used)
        self._draw(mover)
        for place in range(self._returned.size):
            self._put_in_bag(self._returned.at[place])
        self.turns, self._scoreless = self.turns + 1, self._scoreless + 1 if is_exchange else 0
        if not mover.hand.tiles.size:
            self.has_ended = True
            mover.score += 2 * other.hand.total_points()
        elif self._scoreless >= self._customs.most_scoreless:
            self.has_ended = True
            mover.score -= mover.hand.total_points()
            other.score -= other.hand.total_points()

    def _draw(self, player: Player) -> None:
        while self.bag.size and player.hand.tiles.size < self._table.rack_size:
            self.bag.size -= 1
            player.hand.add(self.bag.at[self.bag.size])

    def _put_in_bag(self, tile: int) -> None:
        """At a random place, which keeps the bag shuffled."""
        place = self._below(self.bag.size + 1)
        self.bag.at[self.bag.size] = self.bag.at[place]
        self.bag.at[place] = tile
        self.bag.size += 1

    def _below(self, stop: int) -> int:
        self._state = mixing.following(self._state)
        return (mixing.mixed(self._state) >> 32) * stop >> 32
