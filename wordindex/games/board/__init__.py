"""Plays on a board."""

from typing import NamedTuple


class Play(NamedTuple):
    word: str  # in capitals, with a blank in lower case. For an exchange, the tiles put back
    square: str  # 8D is row 8, column D, across; D8 is down. Or "exchange"
    score: int
    leave: str  # the tiles kept, with ? for a blank
    equity: float  # the score, and the worth of the leave
    offensive: bool = False  # whether its main word is
