"""Reading a game's record, as Quackle and Woogles write it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.board.layout import Coordinate, Layout
from wordindex.games.board.placing import Placed, placed_by
from wordindex.games.board.position import Position, empty_position
from wordindex.games.board.tiles import TileSet
from wordindex.messages import Named
from wordindex.phrasing import counted

MOST_TURNS = 1_000
_SCORES = re.compile(r"\+?([+-]?\d{1,9}) -?\d{1,9}")  # for the turn, and in all
_RACK = re.compile(r"#rack([12])\s+(\S+)")
_PLAYER = re.compile(r"#player([12])\s+(\S++).*")
_SQUARE = re.compile(r"\d+[A-Za-z]|[A-Za-z]\d+")


class Recorded(NamedTuple):
    player: str
    before: Position  # with the player's rack, if the record has it
    placed: Placed
    exchanged: str  # as written: the tiles, or how many. Empty for a play or a pass
    score: int
    withdrawn: bool = False

    @property
    def after(self) -> Position:
        return self.before.with_tiles({} if self.withdrawn else self.placed)._replace(rack="")


def moves_in(text: str, layout: Layout, tiles: TileSet) -> list[Recorded]:
    """Each play, exchange and pass. Points for challenges, time and the last racks are no turns."""
    moves: list[Recorded] = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.lstrip().startswith(">"):
            try:
                moves[-1:] = _with_line(line.strip(), moves[-1:], layout, tiles)
            except BadInput as error:
                raise BadInput(f"Line {number} of the game: ", error.message) from None
            if len(moves) > MOST_TURNS:
                raise BadInput(f"The game is over the limit of {MOST_TURNS:,} turns. Give one game at a time.")
    return moves


def _with_line(line: str, last: list[Recorded], layout: Layout, tiles: TileSet) -> list[Recorded]:
    """The last move, as the line leaves it, and the line's own if it is one."""
    player, _, rest = line[1:].partition(":")
    tokens = rest.split()
    fields, scores = tokens[:-2], _SCORES.fullmatch(" ".join(tokens[-2:]))
    if not (player and fields and scores):
        raise BadInput("it is not a move. Write one as >name: RACK 8D WORD +24 24")
    if fields[-1] == "--":
        return [move._replace(withdrawn=True, score=0) for move in last]
    is_play = len(fields) > 1 and bool(_SQUARE.fullmatch(fields[-2]))
    if not is_play and fields[-1].startswith("("):
        return last
    *racks, _ = fields[:-1] if is_play else fields
    if racks[1:] or not (is_play or fields[-1].startswith("-")):
        raise BadInput("it is not a play, an exchange or a pass. Write one as >name: RACK 8D WORD +24 24")
    before = (last[0].after if last else empty_position(layout))._replace(rack=tiles.rack("".join(racks)))
    placed = placed_by(Coordinate.named(fields[-2]), fields[-1], before, tiles) if is_play else {}
    return [*last, Recorded(player.strip(), before, placed, "" if is_play else fields[-1][1:], int(scores[1]))]


def position_at(text: str, turn: int | None, layout: Layout, tiles: TileSet) -> Position:
    """Before a turn, counting from 1; or as the record ends."""
    moves = moves_in(text, layout, tiles)
    if turn is not None and turn > len(moves) + 1:
        raise BadInput(f"The game has {counted(len(moves), 'turn')}. Lower ", Named("turn"), ".")
    if turn is not None and turn <= len(moves):
        return moves[turn - 1].before
    last = moves[-1].after if moves else empty_position(layout)
    return last._replace(rack=tiles.rack(next(_next_racks(text, moves), "")))


def _next_racks(text: str, moves: list[Recorded]) -> Iterator[str]:
    lines = [line.strip() for line in text.splitlines()]
    names = {found[1]: found[2] for found in filter(None, map(_PLAYER.fullmatch, lines))}
    for found in filter(None, map(_RACK.fullmatch, reversed(lines))):
        if names.get(found[1]) != moves[-1].player if moves else found[1] == "1":
            yield found[2]
