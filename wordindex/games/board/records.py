"""From the engine's plays to records, compiled for the same reason as `records.py`."""

from array import array
from collections.abc import Mapping
from typing import Any, TypeVar

from wordindex.engine import native
from wordindex.engine.arrays import Ints
from wordindex.engine.boards.hand import Hand
from wordindex.engine.boards.plays import Plays

T = TypeVar("T", bound=tuple[Any, ...])

EXCHANGE, PASS = "exchange", "pass"  # in place of a square


class PlayRecords:
    """`faces` has a character for each cell, and `long` the text for any that stands for several.

    `squares` has a name for each square across, and then down. `offensive` has those words, in capitals.
    """

    def __init__(
        self, faces: "array[int]", long: Mapping[int, str], squares: list[str], offensive: frozenset[str]
    ) -> None:
        self._offensive = offensive
        self._faces, self._long, self._squares = Ints.of(faces), long, squares
        self._faces.require_size(129)

    def made(self, kind: type[T], plays: Plays, hand: Hand, by_equity: bool, first: int, stop: int) -> list[T]:
        """The plays from one rank to before another."""
        order, text, records = plays.best(hand, by_equity, stop), Ints(32), []
        leaves: list[str | None] = [None] * (hand.all + 1)
        for rank in range(first, min(stop, order.size)):
            play = order.at[rank]
            used, at = plays.used.at[play], plays.words_at.at[play]
            if leaves[used] is None:
                leaves[used] = self._tiles(hand, hand.all ^ used, text)
            word = self._tiles(hand, used, text) if at < 0 else self._word(plays, at, plays.blanks.at[play], text)
            square = EXCHANGE if at < 0 else self._squares[plays.words.at[at]]
            equity = (100 * plays.scores.at[play] + hand.values.at[used]) / 100.0
            is_offensive = at >= 0 and (word.upper() if plays.blanks.at[play] else word) in self._offensive
            fields = word, square, plays.scores.at[play], leaves[used], equity, is_offensive
            records.append(native.record(kind, fields))
        return records

    def turn(self, plays: Plays, play: int, hand: Hand) -> tuple[str, str, int, str, bool]:
        """The word, square, score and leave of a play or a pass, and whether its word is offensive."""
        text, at = Ints(32), plays.words_at.at[play]
        word = "" if at < 0 else self._word(plays, at, plays.blanks.at[play], text)
        square = PASS if at < 0 else self._squares[plays.words.at[at]]
        leave = self._tiles(hand, hand.all ^ plays.used.at[play], text)
        return word, square, plays.scores.at[play], leave, word.upper() in self._offensive

    def _word(self, plays: Plays, at: int, blanks: int, text: Ints) -> str:
        text.size = plays.words.at[at + 1]
        for place in range(text.size):
            text.at[place] = self._faces.at[plays.words.at[at + 3 + place] + 64 * (blanks >> place & 1)]
        return self._written(text)

    def _tiles(self, hand: Hand, chosen: int, text: Ints) -> str:
        text.size = 0
        for place in range(hand.tiles.size):
            if chosen >> place & 1:
                text.push(self._faces.at[hand.tiles.at[place] + 1])
        return self._written(text)

    def _written(self, text: Ints) -> str:
        written = native.text(text.at, text.size)
        return written.translate(self._long) if self._long else written
