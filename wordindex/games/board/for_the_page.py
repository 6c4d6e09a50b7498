"""The queries that only the page asks: a position's squares and tiles, and the text of a file."""

from typing import NamedTuple

from wordindex.decoding import decode
from wordindex.games.board.analyser import analyser_for
from wordindex.games.board.endgame import other_rack
from wordindex.games.board.position import empty_position
from wordindex.games.board.requests import PositionRequest, PositionText
from wordindex.games.board.rules import is_record
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.declaration import PAGE, query
from wordindex.query.request import Uploading


class Squares(NamedTuple):
    layout: tuple[str, ...]
    faces: list[str]
    rack: list[str]
    other_rack: list[str]
    scores: tuple[int, int] | None
    scoreless: int
    operations: str
    unseen: str
    in_bag: int
    is_endgame: bool
    is_record: bool


class File(NamedTuple):
    text: str
    is_record: bool


class SquaresRequest(PositionRequest):
    position: PositionText = ""


@query(name="position", ways=[PAGE], is_quick=True)
def squares(lexicon: Lexicon, request: SquaresRequest) -> Squares:
    """Give a position's tiles, racks and scores, and its board's premiums."""
    text = request.position
    analyser = analyser_for(lexicon, request, text)
    found = analyser.position(text, request.rack, request.turn) if text.strip() else empty_position(analyser.layout)
    on_board, own, other = (
        [analyser.tiles.faces.get(cell, "") for cell in cells] for cells in (found.cells, found.rack, found.other_rack)
    )
    unseen = analyser.unseen(found)
    return Squares(
        analyser.layout.rows,
        on_board,
        own,
        other,
        found.scores,
        found.scoreless,
        found.operations,
        analyser.tiles.in_groups(unseen),
        len(unseen) - analyser.rack_size,
        bool(other_rack(analyser, found)),
        is_record(text),
    )


@query(name="board-file", ways=[PAGE], is_quick=True)
def board_file(lexicon: Lexicon, request: Uploading) -> File:
    """Give the text of a position's or a game's file."""
    text = decode(request.content, None, lexicon.alphabet.rules.encodings).text
    return File(text, is_record(text))
