"""Going through a game: for each turn, what was played and what was best."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.board import Play
from wordindex.games.board.analyser import Analyser, is_record, require_within_limit
from wordindex.games.board.gcg import Recorded, moves_in
from wordindex.games.board.judge import ruling_on
from wordindex.games.board.placing import words_formed
from wordindex.games.board.records import EXCHANGE
from wordindex.games.board.requests import BoardRequest
from wordindex.games.board.tiles import from_the_bag


class Turn(NamedTuple):
    turn: int
    player: str
    rack: str
    played: str  # as 8D WORD, exchange ABC or pass
    score: int
    best: Play | None = None  # unless the record lacks the rack, or it has no play
    missed: float | None = None  # in score or equity, whichever ranks the plays
    note: str | None = None


def turns_of(analyser: Analyser, text: str, request: BoardRequest) -> Iterator[Turn]:
    require_within_limit(text)
    if not is_record(text):
        raise BadInput("That is not a game's record. Give the text of a .gcg file.")
    moves, first = moves_in(text, analyser.layout, analyser.tiles), request.as_a(BoardRequest, limit=1, offset=0)
    asked = ((number, move) for number, move in enumerate(moves, 1) if request.turn in (None, number))
    return (_reviewed(analyser, number, move, first) for number, move in asked)


def _reviewed(analyser: Analyser, number: int, move: Recorded, request: BoardRequest) -> Turn:
    rack = move.before.rack
    turn = Turn(
        number, move.player, analyser.tiles.written(rack), _name(analyser, move), move.score, note=_note(analyser, move)
    )
    if not (plays := analyser.plays(move.before, request) if rack else []):
        return turn
    if request.sort == "equity":
        return turn._replace(best=plays[0], missed=max(round(plays[0].equity - _equity(analyser, move), 2), 0))
    return turn._replace(best=plays[0], missed=max(plays[0].score - move.score, 0))


def _equity(analyser: Analyser, move: Recorded) -> float:
    """A move's equity. An exchange whose tiles the record only counts is taken to have been the best of so many."""
    rack = move.before.rack
    if move.exchanged.isdecimal():
        leaves: Iterable[Iterable[str]] = combinations(rack, max(len(rack) - int(move.exchanged[:2]), 0))
    else:
        placed = "" if move.withdrawn else "".join(move.placed.values())
        used = analyser.tiles.rack(move.exchanged) + placed
        leaves = [(Counter(rack) - from_the_bag(used)).elements()]
    return move.score + max(analyser.worth_of("".join(leave), move.before) for leave in leaves)


def _note(analyser: Analyser, move: Recorded) -> str | None:
    if move.withdrawn or not move.placed:
        return "withdrawn" if move.withdrawn else None
    ruling = ruling_on(analyser, move.before, move.placed)
    return ruling.reason or (f"It scores {ruling.score}." if ruling.score != move.score else None)


def _name(analyser: Analyser, move: Recorded) -> str:
    tiles = analyser.tiles
    if not move.placed:
        exchanged = move.exchanged if move.exchanged.isdecimal() else tiles.written(tiles.rack(move.exchanged))
        return f"{EXCHANGE} {exchanged}" if exchanged else "pass"
    words = [(each.square, each.cells) for each in words_formed(move.placed, move.before, tiles)]
    square, cells = (*words, *move.placed.items())[0]
    return f"{square} {tiles.written(cells)}"
