"""The routes under /v1/: for each, its parameters, the call that it makes and what it gives."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from threading import Event
from typing import Any, NamedTuple

from wordindex import options as declarations
from wordindex.budget import Budget
from wordindex.index import Index
from wordindex.info import Info
from wordindex.options import Declared, Option, declared
from wordindex.puzzles.hints import Hint, NextWord
from wordindex.puzzles.judge import Check
from wordindex.puzzles.puzzle import Puzzle
from wordindex.queries.anagram import Anagram
from wordindex.queries.board import Play
from wordindex.queries.board.judge import Ruling
from wordindex.queries.board.position import empty_position
from wordindex.queries.board.review import Turn
from wordindex.queries.card import Card
from wordindex.queries.fill import Entry, Fill
from wordindex.queries.graph import Aloof, GraphStats
from wordindex.queries.ladder import Ladder
from wordindex.queries.match import Match
from wordindex.queries.rack import Explanation
from wordindex.queries.spiral import Spiral
from wordindex.queries.square.search import Census, Square
from wordindex.requests import ScopeRequest
from wordindex.results import Listed, Results
from wordindex.service.schemas import Count, model_of, page_of
from wordindex.service.settings import MOST_SQL_CHARACTERS


class Route(NamedTuple):
    path: str
    summary: str
    call: Callable[..., Any]  # given the index, then the parameters by name
    gives: Any  # the model of its JSON, or the media type of its text
    parameters: dict[str, Declared]
    required: tuple[str, ...] = ()
    usually_cheap: bool = False
    lists: bool = True  # whether its JSON is results, rather than one object


def _parameters(options: type | None, **own: tuple[type, str | Option]) -> dict[str, Declared]:
    shared = {name: each for name, each in declared(options).items() if not each.option.local} if options else {}
    return {
        name: Declared(kind, (), Option(about) if isinstance(about, str) else about)
        for name, (kind, about) in own.items()
    } | shared


def _word(index: Index, word: list[str], timeout: float, cancel: Event | None = None, **options: Any) -> Results[Card]:
    def cards() -> Iterator[Card]:
        for each in index._words_in(word, ScopeRequest(options)):
            budget.check()
            yield index.word(each, **options)

    budget = Budget(timeout, cancel)
    return Results(cards())


def _rack(index: Index, letters: str, why: str | None = None, **options: Any) -> Listed[Match] | Explanation:
    return index.rack(letters, **options) if why is None else index.why(letters, why, **options)


def _board(
    index: Index, position: str, rack: str | None = None, check: str | None = None, **options: Any
) -> Listed[Play] | Ruling:
    return (
        index.board(position, rack, **options) if check is None else index.check_play(position, check, rack, **options)
    )


def _fill(index: Index, rows: Sequence[str], all: bool, slot: str | None = None, **options: Any) -> Results[Any]:
    return index.fill(rows, all=all, **options) if slot is None else index.candidates(rows, slot, **options)


def _crossword(index: Index, timeout: float, cancel: object = None, **options: Any) -> dict[str, str]:
    return {"base64": b64encode(index.crossword(**options)).decode()}


def _position(index: Index, position: str = "", turn: int | None = None, **_: object) -> dict[str, object]:
    game = index._board_game()
    found = game.position(position, None, turn or None) if position.strip() else empty_position(game.layout)
    faces = [game.tiles.faces.get(cell, "") for cell in found.cells]
    return {"layout": game.layout.rows, "faces": faces, "rack": [game.tiles.faces[cell] for cell in found.rack]}


def _picture(index: Index, start: str, end: str, **options: Any) -> str:
    """With a strategy, its ladder is picked out among the shortest."""
    strategy = options.pop("strategy", None)
    chosen = index.ladders(start, end, all=False, strategy=strategy, **options) if strategy else ()
    return index.picture(chain(chosen, index.ladders(start, end, **options)))


def _worksheet(index: Index, **options: Any) -> str:
    sheet = {name: options.pop(name) for name in declared(declarations.SheetOptions) if name in options}
    return index.worksheet(index.puzzles(**options), **sheet)


def _squares(index: Index, rows: Sequence[str] = (), **options: Any) -> Results[Square]:
    return index.squares(rows, jobs=1, **options)  # one request may not take every core


def _info(index: Index, **_: object) -> Info:
    info = index.info()
    return info._replace(path=None, dictionaries=tuple(each._replace(path=None) for each in info.dictionaries))


def _sql(index: Index, query: str, **options: Any) -> Results[dict[str, Any]]:
    rows = index._sql_hiding_paths(query, **options)

    def affordable() -> Iterator[dict[str, Any]]:
        size = 0
        for row in rows:
            size += sum(len(str(value)) for value in row.values())
            if size > MOST_SQL_CHARACTERS:
                break
            yield row
        results.complete = rows.complete and size <= MOST_SQL_CHARACTERS

    results = Results(affordable())
    return results


_COUNT = (bool, "Say how many there are, without listing them.")
_ENDS = {"start": (str, "The first word."), "end": (str, "The last word.")}
_RUNGS = (list, "The rungs in order: repeated, or separated by commas or spaces.")
_ROWS = (list, "The rows: repeated, or separated by spaces.")
_POSITION = (str, Option("A CGP string, a grid of text, or the text of a .gcg file.", is_long=True))
_GRID = (list, Option("The rows: repeated, or separated by spaces. # is a block, and . an empty cell.", is_long=True))
_GRAPH = _parameters(declarations.GraphOptions, count=_COUNT)

ROUTES = [
    Route(
        "/word",
        "Judge words, and show each one's card",
        _word,
        page_of(Card),
        _parameters(declarations.ScopeOptions, word=(list, "A word. Repeatable.")),
        ("word",),
        usually_cheap=True,
    ),
    Route(
        "/rack",
        "Every word that some tiles make",
        _rack,
        page_of(Match) | Count | model_of(Explanation),
        _parameters(
            declarations.RackOptions,
            letters=(str, "The tiles; ? is a blank."),
            why=(str, "Explain why the rack does or does not make this word."),
            count=_COUNT,
        ),
        ("letters",),
        usually_cheap=True,
    ),
    Route(
        "/pattern",
        "The words that fit a pattern",
        Index.pattern,
        page_of(Match) | Count,
        _parameters(declarations.PatternOptions, pattern=(str, "Such as c[aeiou]t*."), count=_COUNT),
        ("pattern",),
        usually_cheap=True,
    ),
    Route(
        "/anagram",
        "The words or phrases with the same letters",
        Index.anagrams,
        page_of(Anagram) | Count,
        _parameters(declarations.AnagramOptions, text=(str, "The letters."), count=_COUNT),
        ("text",),
        usually_cheap=True,
    ),
    Route(
        "/ladder",
        "A shortest ladder, or all of them",
        Index.ladders,
        page_of(Ladder) | Count,
        _parameters(declarations.LadderOptions, **_ENDS, all=(bool, "Every shortest ladder."), count=_COUNT),
        ("start", "end"),
        usually_cheap=True,
    ),
    Route(
        "/ladder.svg",
        "Every shortest ladder as one picture",
        _picture,
        "image/svg+xml",
        {name: each for name, each in _parameters(declarations.LadderOptions, **_ENDS).items() if name != "offset"},
        ("start", "end"),
        usually_cheap=True,
        lists=False,
    ),
    Route(
        "/graph/stats", "Words, edges and components by length", Index.graph_stats, page_of(GraphStats) | Count, _GRAPH
    ),
    Route("/graph/aloof", "The words with no neighbour", Index.graph_aloof, page_of(Aloof) | Count, _GRAPH),
    Route("/graph/longest", "The longest of shortest ladders", Index.graph_longest, page_of(Ladder) | Count, _GRAPH),
    Route(
        "/puzzle", "Ladder puzzles with clues", Index.puzzles, page_of(Puzzle), _parameters(declarations.PuzzleOptions)
    ),
    Route(
        "/worksheet",
        "Puzzles as a page to print",
        _worksheet,
        "text/html",
        _parameters(declarations.WorksheetOptions),
        lists=False,
    ),
    Route(
        "/check",
        "Judge a ladder",
        Index.check,
        model_of(Check),
        _parameters(declarations.MoveOptions, words=_RUNGS, end=(str, "The goal of an unfinished ladder.")),
        ("words",),
        usually_cheap=True,
        lists=False,
    ),
    Route(
        "/hint",
        "Help from the last of some rungs",
        Index.hint,
        model_of(Hint),
        _parameters(
            declarations.MoveOptions,
            words=_RUNGS,
            end=_ENDS["end"],
            level=(int, "1 says where to change, 2 gives a clue, 3 the word."),
        ),
        ("words", "end"),
        usually_cheap=True,
        lists=False,
    ),
    Route(
        "/next",
        "The words that could follow some rungs",
        Index.next_words,
        page_of(NextWord),
        _parameters(declarations.MoveOptions, words=_RUNGS, end=_ENDS["end"]),
        ("words",),
        usually_cheap=True,
    ),
    Route(
        "/square",
        "A word square, or all of them",
        _squares,
        page_of(Square) | Count,
        _parameters(declarations.SquareOptions, rows=_ROWS, all=(bool, "Every square."), count=_COUNT),
    ),
    Route(
        "/census",
        "How many words start a square",
        partial(Index.census, jobs=1),
        page_of(Census),
        _parameters(declarations.CensusOptions),
    ),
    Route(
        "/spiral",
        "The words that wind through a grid",
        Index.spiral,
        page_of(Spiral) | Count,
        _parameters(declarations.SpiralOptions, rows=_ROWS, count=_COUNT),
        ("rows",),
        usually_cheap=True,
    ),
    Route(
        "/board",
        "Every play on a board, or the ruling on one",
        _board,
        page_of(Play) | Count | model_of(Ruling),
        _parameters(
            declarations.BoardOptions,
            position=_POSITION,
            rack=(str, "The tiles, if not the position's own; ? is a blank."),
            check=(str, "Score and judge one play, such as 8D WORD."),
            count=_COUNT,
        ),
        ("position",),
        usually_cheap=True,
    ),
    Route(
        "/review",
        "For each turn of a game, the play made and the best",
        Index.review,
        page_of(Turn),
        _parameters(declarations.BoardOptions, game=(str, Option("The text of a .gcg file.", is_long=True))),
        ("game",),
    ),
    Route(
        "/fill",
        "A crossword's fill, or the entries for one slot",
        _fill,
        page_of(Fill) | page_of(Entry) | Count,
        _parameters(
            declarations.FillOptions,
            rows=_GRID,
            slot=(str, "List the entries for this slot, such as 1A."),
            all=(bool, "Every fill."),
            count=_COUNT,
        ),
        ("rows",),
    ),
    Route("/info", "What the index holds", _info, model_of(Info), {}, lists=False),
]
# Only the page asks these. They are not under /v1/, and may change with it.
PAGE_ROUTES = [
    Route(
        "/crossword",
        "A grid and its clues as a file",
        _crossword,
        None,
        _parameters(declarations.CrosswordOptions, rows=_GRID, kind=(str, "The file's ending.")),
        ("rows",),
        lists=False,
    ),
    Route(
        "/position",
        "A position's squares and rack, and the board's premiums",
        _position,
        None,
        _parameters(None, position=_POSITION, turn=(int, "Of a game.")),
        usually_cheap=True,
        lists=False,
    ),
    Route(
        "/draft",
        "Judge each rung of a ladder that may have blanks",
        Index._draft,
        None,
        _parameters(declarations.MoveOptions, words=(list, "The rungs in order, repeated.")),
        ("words",),
        usually_cheap=True,
        lists=False,
    ),
]
SQL = Route(
    "/sql",
    "Read-only SQL",
    _sql,
    page_of(dict[str, Any]),
    _parameters(declarations.LimitOptions, query=(str, Option("One SELECT statement.", is_long=True))),
    ("query",),
)
