"""Going through a game: for each turn, what was played and what was best."""

from collections.abc import Iterator
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.lexicon.playrecords import EXCHANGE
from wordindex.queries.board import Play
from wordindex.queries.board.game import Game, is_record
from wordindex.queries.board.gcg import Move, moves_in
from wordindex.queries.board.layout import Square
from wordindex.queries.board.placing import words_formed
from wordindex.queries.board.tiles import EMPTY
from wordindex.requests import BoardRequest


class Turn(NamedTuple):
    turn: int
    player: str
    rack: str
    played: str  # as 8D WORD, exchange ABC or pass
    score: int
    best: Play | None = None  # unless the record lacks the rack, or it has no play
    missed: float | None = None  # in score or equity, whichever ranks the plays
    note: str | None = None


def review(game: Game, text: str, request: BoardRequest) -> Iterator[Turn]:
    if not is_record(text):
        raise BadInput("That is not a game's record. Give the text of a .gcg file.")
    moves, every = moves_in(text, game.layout, game.tiles), request.as_a(BoardRequest, limit=None, offset=0)
    return (_reviewed(game, number, move, every) for number, move in enumerate(moves, 1))


def _reviewed(game: Game, number: int, move: Move, request: BoardRequest) -> Turn:
    names = _names(game, move)
    turn = Turn(number, move.player, game.tiles.written(move.before.rack), " ".join(names[0]).strip(), move.score)
    if not (plays := game.plays(move.before, request) if move.before.rack else []):
        return turn
    made = None if move.withdrawn else next((play for play in plays if (play.square, play.word) in names), None)
    if request.sort == "equity":
        missed = round(plays[0].equity - made.equity, 2) if made else None
    else:
        missed = max(plays[0].score - move.score, 0)
    note = "withdrawn" if move.withdrawn else "not legal in this dictionary" if move.placed and not made else None
    return turn._replace(best=plays[0], missed=missed, note=note)


def _names(game: Game, move: Move) -> list[tuple[str, str]]:
    """A square and a word. One tile may be named either way."""
    tiles = game.tiles
    if not move.placed:
        is_known = move.exchanged and not move.exchanged.isdecimal()
        return [
            (EXCHANGE, tiles.written(tiles.rack(move.exchanged)) if is_known else move.exchanged)
            if move.exchanged
            else ("pass", "")
        ]
    formed = words_formed(move.placed, move.before, tiles)[: 2 if len(move.placed) == 1 else 1]
    names = [(str(each.square), tiles.written(each.cells)) for each in formed]
    if not move.before.cells.strip(EMPTY):  # an opening play down is listed as its mirror image, across
        names += [
            (str(Square(each.square.column, each.square.row)), name)
            for each, (_, name) in zip(formed, names, strict=True)
            if each.square.down
        ]
    return names or [(str(square), tiles.written(cell)) for square, cell in move.placed.items()]
