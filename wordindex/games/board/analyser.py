"""Finding and valuing plays, with a lexicon's words under a game's rules."""

from array import array
from collections.abc import Callable

from wordindex.engine.boards.board import Board, Table
from wordindex.engine.boards.finder import Finder
from wordindex.engine.boards.hand import Hand, Worth
from wordindex.engine.boards.watch import Watch
from wordindex.errors import BadInput
from wordindex.games.board import Play
from wordindex.games.board.layout import STANDARD, Coordinate, layout_in
from wordindex.games.board.leaves import endgame_worth, usual_worth
from wordindex.games.board.position import Position, parse_position
from wordindex.games.board.records import PlayRecords
from wordindex.games.board.requests import RulesRequest
from wordindex.games.board.rules import Rules, is_record, rules_for
from wordindex.games.board.tiles import EMPTY, TileSet, from_the_bag, places_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import cached_property
from wordindex.messages import Named
from wordindex.query.results import Listed

NO_TOURNAMENT_LIST = "The built-in dictionary is not a tournament list. To use yours, build an index from it."
MOST_BYTES = 1_000_000  # in a position or a game's record
EVERY = 1 << 30
_ANALYSER_BYTES = 150_000  # about what each takes
HIGHEST_SCORE = 10_000_000  # the engine counts hundredths of a point in 32 bits


class Analyser:
    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        self.lexicon, self.rules, self.layout = lexicon, rules, rules.layout or layout_in(STANDARD)
        self.tiles, self.rack_size = TileSet(lexicon.alphabet, rules.tiles), lexicon.alphabet.rules.rack_size
        self.bonus = lexicon.alphabet.rules.bonus if rules.bonus is None else rules.bonus
        self.for_an_exchange = self.rack_size if rules.for_an_exchange is None else rules.for_an_exchange
        if self.layout.highest_score(max(self.tiles.points), self.rack_size) + abs(self.bonus) > HIGHEST_SCORE:
            raise BadInput(
                f"With these premiums and tiles, a play could score over the limit of {HIGHEST_SCORE:,} points. "
                "Put fewer word premiums in each row and column, or give the tiles fewer points."
            )
        width = self.layout.width
        squares = [
            Coordinate(row, column) for row in range(-1, len(self.layout.rows) + 1) for column in range(-1, width + 1)
        ]
        premiums = [self.layout.premiums(square) if self.layout.has(square) else (1, 1) for square in squares]
        on_letters, on_words = (array("i", each) for each in zip(*premiums, strict=True))
        self.table = Table(
            lexicon.word_graph,
            (width, self.number_of(self.layout.start)),
            (on_letters, on_words),
            (self.tiles.points, self.tiles.for_blanks),
            (self.rack_size, self.bonus),
        )
        names = [str(Coordinate(row, column % width, down)) for row, column, _ in squares for down in (False, True)]
        self.records = PlayRecords(*self.tiles.stand_ins(), names, frozenset(map(str.upper, lexicon.offensive)))
        # As text, C and H are the same as CH, where that is a tile too. So the engine's plays are also given as cells.
        self.records_of_cells = PlayRecords(array("i", range(len(self.tiles.points))), {}, names, frozenset())
        self.worth = usual_worth(self.tiles)
        self._total = self.tiles.bag.total()
        self.notes = notes_on(lexicon)

    def number_of(self, square: Coordinate) -> int:
        """A square as the engine numbers it, with a border round the board."""
        return (square.row + 1) * (self.layout.width + 2) + square.column + 1

    def position(self, text: str, rack: str | None, turn: int | None) -> Position:
        """Read a position, or take one from a game's record. A rack that is given replaces the position's own."""
        if is_record(text):
            from wordindex.games.board.gcg import Record

            position = Record(text, self.layout, self.tiles).position_at(turn)
        elif turn is not None:
            raise BadInput(Named("turn"), " is for a game's record, and this is one position. Drop it.")
        else:
            position = parse_position(text, self.layout, self.tiles)
        return position._replace(rack=self.tiles.rack(rack)) if rack else position

    def plays(
        self,
        position: Position,
        by_equity: bool,
        ranks: range,
        check: Callable[[], None],
        records: PlayRecords | None = None,
    ) -> Listed[Play]:
        """Some ranks of the plays, without looking ahead."""
        require_rack(position)
        check()
        in_bag, watch = self.in_bag(position), Watch(check)
        hand = self.hand(position.rack, position)
        finder = Finder(Board(self.table, position.cells, hand.letters()), watch)
        exchangeable = max(in_bag, 0) if by_equity and in_bag >= self.for_an_exchange else 0
        finder.find_best(hand, ranks.stop + 1, by_equity, exchangeable)  # with one more, to tell whether there is one
        watch.finish()
        plays = Listed((records or self.records).made(Play, finder.plays, hand, by_equity, ranks.start, ranks.stop))
        plays.complete, plays.notes = finder.plays.count <= ranks.stop, self.notes
        return plays

    def worth_of(self, leave: str, position: Position) -> float:
        """What some tiles are worth in points, as the leave of a play from a position."""
        return self.hand("".join(sorted(leave)), position).whole_value() / 100

    def hand(self, rack: str, position: Position) -> Hand:
        hand = Hand(self.table, places_of(rack))
        if self.in_bag(position) > 0:
            hand.appraise(self.worth, 0)
        else:
            hand.appraise(self.endgame_worth, 200 * self.tiles.points_of(self.unseen(position)))
        return hand

    def in_bag(self, position: Position) -> int:
        """The tiles left in the bag, if both players' racks are full. An alphabet with no bag never runs out."""
        on_board = len(position.cells) - position.cells.count(EMPTY)
        return self._total - on_board - 2 * self.rack_size if self._total > 2 * self.rack_size else EVERY

    def unseen(self, position: Position) -> str:
        """The tiles that the mover cannot see: the bag's and the other rack's, sorted."""
        return "".join(sorted((self.tiles.bag - from_the_bag(position.cells + position.rack)).elements()))

    @cached_property
    def endgame_worth(self) -> Worth:
        return endgame_worth(self.tiles)


def analyser_for(lexicon: Lexicon, request: RulesRequest, text: str) -> Analyser:
    """One for the rules that a request asks for, and that its position or record declares."""
    if len(text) > MOST_BYTES:
        raise BadInput(f"That is over the limit of {MOST_BYTES:,} characters. Give one position, or one game.")
    rules = rules_for(request, text, lexicon.alphabet)
    if (analyser := lexicon.prepared.get((Analyser, rules))) is None:
        analyser = lexicon.prepared[Analyser, rules] = Analyser(lexicon, rules)
        lexicon.library.charge(_ANALYSER_BYTES)
    return analyser


def notes_on(lexicon: Lexicon) -> list[str]:
    in_scope = [each.id for each in lexicon.reader.lists if lexicon.scope.dictionary in (None, each.name)]
    return [NO_TOURNAMENT_LIST] if in_scope == [lexicon.reader.builtin_id] else []


def require_rack(position: Position) -> None:
    if not position.rack:
        raise BadInput("The position has no rack. Give the tiles to play, with ? for a blank.")
