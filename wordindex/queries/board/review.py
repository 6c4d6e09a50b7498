"""Going through a game: for each turn, what was played and what was best."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.lexicon.playrecords import EXCHANGE
from wordindex.queries.board import Play
from wordindex.queries.board.game import Game, is_record, require_within_limit
from wordindex.queries.board.gcg import Move, moves_in
from wordindex.queries.board.judge import ruling_on
from wordindex.queries.board.placing import words_formed
from wordindex.queries.board.tiles import from_the_bag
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
    require_within_limit(text)
    if not is_record(text):
        raise BadInput("That is not a game's record. Give the text of a .gcg file.")
    moves, first = moves_in(text, game.layout, game.tiles), request.as_a(BoardRequest, limit=1, offset=0)
    return (_reviewed(game, number, move, first) for number, move in enumerate(moves, 1))


def _reviewed(game: Game, number: int, move: Move, request: BoardRequest) -> Turn:
    rack = move.before.rack
    turn = Turn(number, move.player, game.tiles.written(rack), _name(game, move), move.score, note=_note(game, move))
    if not (plays := game.plays(move.before, request) if rack else []):
        return turn
    if request.sort == "equity":
        return turn._replace(best=plays[0], missed=max(round(plays[0].equity - _equity(game, move), 2), 0))
    return turn._replace(best=plays[0], missed=max(plays[0].score - move.score, 0))


def _equity(game: Game, move: Move) -> float:
    """An exchange of tiles that the record only counts is taken to have been the best of so many."""
    rack = move.before.rack
    if move.exchanged.isdecimal():
        leaves: Iterable[Iterable[str]] = combinations(rack, max(len(rack) - int(move.exchanged[:2]), 0))
    else:
        used = game.tiles.rack(move.exchanged) + "".join(move.placed.values()) * (not move.withdrawn)
        leaves = [(Counter(rack) - from_the_bag(used)).elements()]
    return move.score + max(game.worth_of("".join(leave), move.before) for leave in leaves)


def _note(game: Game, move: Move) -> str | None:
    if move.withdrawn or not move.placed:
        return "withdrawn" if move.withdrawn else None
    ruling = ruling_on(game, move.before, move.placed)
    return ruling.reason or (f"It scores {ruling.score}." if ruling.score != move.score else None)


def _name(game: Game, move: Move) -> str:
    tiles = game.tiles
    if not move.placed:
        exchanged = move.exchanged if move.exchanged.isdecimal() else tiles.written(tiles.rack(move.exchanged))
        return f"{EXCHANGE} {exchanged}" if exchanged else "pass"
    words = [(each.square, each.cells) for each in words_formed(move.placed, move.before, tiles)]
    square, cells = (*words, *move.placed.items())[0]
    return f"{square} {tiles.written(cells)}"
