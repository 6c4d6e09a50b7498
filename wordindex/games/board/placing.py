"""Putting one play on a board, as a player or a game's record writes it, and scoring it."""

import re
from itertools import count, takewhile
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.board.layout import Coordinate
from wordindex.games.board.position import Position
from wordindex.games.board.tiles import EMPTY, NO_TILE, ON_A_RACK, TileSet, natural

Placed = dict[Coordinate, str]  # each new tile's cell


class Formed(NamedTuple):
    square: Coordinate
    cells: str
    score: int


class Misfit(BadInput):
    """A play that is written properly, but cannot lie there."""


def placed_by(square: Coordinate, word: str, position: Position, tiles: TileSet, joining: bool = True) -> Placed:
    """A tile that is there already is written as its letter, in brackets or not, or as a dot."""
    cells = tiles.cells(re.sub(r"[()]", "", word), joining)
    if NO_TILE in cells or ON_A_RACK in cells or not cells:
        raise BadInput(f"{word[:40]!r} is not made of tiles. Write a blank as its letter, in lower case.")
    placed = {}
    for steps, cell in enumerate(cells):
        if not position.layout.has(here := square.after(steps)):
            raise Misfit(f"{word} does not fit on the board from {square}.")
        there = position.at(here)
        if there == EMPTY == cell:
            raise Misfit(f"{here} is empty, so a dot cannot stand for its tile.")
        if there == EMPTY:
            placed[here] = cell
        elif cell != EMPTY and natural(cell) != natural(there):
            raise Misfit(f"{here} has {tiles.written(there)}, not {tiles.written(cell)}.")
    return placed


def words_formed(placed: Placed, position: Position, tiles: TileSet) -> list[Formed]:
    """The word along the play, and then each across it."""
    after, first = position.with_tiles(placed), next(iter(placed))
    found = []
    for square in (first, *(each._replace(down=not first.down) for each in placed)):
        start = list(takewhile(lambda each: after.at(each) != EMPTY, map(square.after, count(0, -1))))[-1]
        run = list(takewhile(lambda each: after.at(each) != EMPTY, map(start.after, count())))
        points, times = 0, 1
        for each in run:
            on_letter, on_word = position.layout.premiums(each) if position.at(each) == EMPTY else (1, 1)
            points, times = points + tiles.points[ord(after.at(each))] * on_letter, times * on_word
        if len(run) > 1:
            found.append(Formed(start, "".join(map(after.at, run)), points * times))
    return found
