"""Finding and valuing plays, with a lexicon's words and tiles on a layout."""

from array import array
from collections import Counter
from pathlib import Path

from wordindex.engine.boards.hand import Hand, Worth
from wordindex.engine.boards.plays import Plays, Table
from wordindex.errors import BadInput
from wordindex.games.board import Play
from wordindex.games.board.layout import STANDARD, Coordinate, Layout, layout_in
from wordindex.games.board.leaves import endgame_worth, usual_worth
from wordindex.games.board.position import Position, parse_position
from wordindex.games.board.records import PlayRecords
from wordindex.games.board.requests import BoardRequest
from wordindex.games.board.tiles import EMPTY, TileSet, from_the_bag
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import cached_property
from wordindex.messages import Named
from wordindex.query.results import Listed

NO_TOURNAMENT_LIST = "The built-in dictionary is not a tournament list. To use yours, build an index from it."
MOST_BYTES = 1_000_000  # in a position or a game's record
_EVERY = 1 << 30
_ANALYSER_BYTES = 150_000  # about what each takes
HIGHEST_SCORE = 10_000_000  # the engine counts hundredths of a point in 32 bits


class Analyser:
    def __init__(self, lexicon: Lexicon, layout: Layout | None) -> None:
        self.lexicon, self.layout, self.tiles = lexicon, layout or layout_in(STANDARD), TileSet(lexicon.alphabet)
        rules, width = lexicon.alphabet.rules, self.layout.width
        if self.layout.highest_score(max(self.tiles.points), rules.rack_size) + abs(rules.bonus) > HIGHEST_SCORE:
            raise BadInput(
                f"With these premiums and tiles, a play could score over the limit of {HIGHEST_SCORE:,} points. "
                "Put fewer word premiums in each row and column, or give the tiles fewer points."
            )
        squares = [
            Coordinate(row, column) for row in range(-1, len(self.layout.rows) + 1) for column in range(-1, width + 1)
        ]
        premiums = [self.layout.premiums(square) if self.layout.has(square) else (1, 1) for square in squares]
        on_letters, on_words = (array("i", each) for each in zip(*premiums, strict=True))
        start = squares.index(self.layout.start)
        self._table = Table(width, (on_letters, on_words), start, self.tiles.points, (rules.rack_size, rules.bonus))
        names = [str(Coordinate(row, column % width, down)) for row, column, _ in squares for down in (False, True)]
        self._records = PlayRecords(*self.tiles.stand_ins(), names, frozenset(map(str.upper, lexicon.offensive)))
        self.worth = usual_worth(self.tiles)
        self._total, self._rack_size = self.tiles.bag.total(), rules.rack_size
        in_scope = [each.id for each in lexicon.reader.lists if lexicon.scope.dictionary in (None, each.name)]
        is_builtin = in_scope == [lexicon.reader.builtin_id]
        self.notes = [NO_TOURNAMENT_LIST] if is_builtin else []

    def position(self, text: str, rack: str | None, turn: int | None) -> Position:
        """Read a position, or take one from a game's record. A rack that is given replaces the position's own."""
        require_within_limit(text)
        if is_record(text):
            from wordindex.games.board.gcg import position_at

            position = position_at(text, turn, self.layout, self.tiles)
        elif turn is not None:
            raise BadInput(Named("turn"), " is for a game's record, and this is one position. Drop it.")
        else:
            position = parse_position(text, self.layout, self.tiles)
        return position._replace(rack=self.tiles.rack(rack)) if rack else position

    def plays(self, position: Position, request: BoardRequest) -> Listed[Play]:
        if not position.rack:
            raise BadInput("The position has no rack. Give the tiles to play, with ? for a blank.")
        in_bag, by_equity = self.in_bag(position), request.sort == "equity"
        hand = self._hand(position.rack, position, in_bag)
        found = Plays(self.lexicon.word_graph, self._table, position.cells, hand, request.budget.check)
        if by_equity and in_bag >= self._rack_size:
            found.add_exchanges()
        stop = _EVERY if request.limit is None else min(request.offset + request.limit, _EVERY)
        records, total = self._records.made(Play, found, by_equity, min(request.offset, _EVERY), stop)
        plays = Listed(records)
        plays.complete, plays.notes = total <= stop, self.notes
        return plays

    def worth_of(self, leave: str, position: Position) -> float:
        """What some tiles are worth in points, as the leave of a play from a position."""
        return self._hand(leave, position, self.in_bag(position)).whole_value() / 100

    def _hand(self, rack: str, position: Position, in_bag: int) -> Hand:
        worth, going_out = (self.worth, 0) if in_bag > 0 else (self._endgame_worth, 200 * self._unseen_points(position))
        return Hand([ord(cell) - 1 for cell in rack], self.tiles.for_blanks, worth, going_out)

    def in_bag(self, position: Position) -> int:
        """The tiles left in the bag, if both players' racks are full. An alphabet with no bag never runs out."""
        on_board = len(position.cells) - position.cells.count(EMPTY)
        return self._total - on_board - 2 * self._rack_size if self._total > 2 * self._rack_size else _EVERY

    @cached_property
    def _endgame_worth(self) -> Worth:
        return endgame_worth(self.tiles)

    def _unseen_points(self, position: Position) -> int:
        unseen = self.tiles.bag - from_the_bag(position.cells) - Counter(position.rack)
        return sum(self.tiles.points[ord(tile)] for tile in unseen.elements())


def analyser_for(lexicon: Lexicon, request: BoardRequest) -> Analyser:
    layout = None if request.layout is None else layout_in(Path(request.layout))
    if (analyser := lexicon.prepared.get((Analyser, layout))) is None:
        analyser = lexicon.prepared[Analyser, layout] = Analyser(lexicon, layout)
        lexicon.library.charge(_ANALYSER_BYTES)
    return analyser


def require_within_limit(text: str) -> None:
    if len(text) > MOST_BYTES:
        raise BadInput(f"That is over the limit of {MOST_BYTES:,} characters. Give one position, or one game.")


def is_record(text: str) -> bool:
    return text.lstrip().startswith((">", "#player", "#character")) or "\n>" in text
