"""Index: the one door to every query."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Self, TypeVar, Unpack

import wordindex
from wordindex import requests
from wordindex.budget import Budget
from wordindex.checks import string, strings, switch
from wordindex.lexicon.lexicon import Lexicon, Library
from wordindex.memo import Memo, cached_property
from wordindex.options import (
    MIN_LENGTH,
    AnagramOptions,
    BoardOptions,
    CensusOptions,
    CrosswordOptions,
    FillOptions,
    GraphOptions,
    LadderOptions,
    LimitOptions,
    MoveOptions,
    PatternOptions,
    Progress,
    PuzzleOptions,
    RackOptions,
    ScopeOptions,
    SheetOptions,
    SpiralOptions,
    SquareOptions,
)
from wordindex.results import Listed, Results
from wordindex.store import format
from wordindex.store.reader import Reader

# Results are named through the package, which imports each when it is first asked for.
if TYPE_CHECKING:
    from wordindex.puzzles.crossword import Written
    from wordindex.puzzles.draft import Draft
    from wordindex.puzzles.game import Game
    from wordindex.queries.board.game import Game as BoardGame
    from wordindex.queries.fill.search import Filling
    from wordindex.store.user_sql import Runner

T = TypeVar("T")


class Index:
    """An open index, safe to share between threads and with forked children. Pickled, it is its path.

    With no path it opens the default one, building it from the built-in dictionary if it is missing.
    Options are keyword arguments named after the command line's flags.
    Each query imports its module when first asked, to keep a one-shot command quick.
    """

    def __init__(self, db: format.PathArgument | None = None, *, progress: Progress | None = None) -> None:
        self.path = format.index_path(db).absolute()
        if format.needs_first_build(db):
            from wordindex.ingest.build import build

            build(db=self.path, progress=progress or (lambda *_: None))
        try:
            self._reader = Reader(self.path)
        except format.OlderFormat:
            from wordindex.ingest.upgrade import migrated_file

            self._reader = Reader(self.path, migrated_file(self.path, progress))
        self._alphabet = self._reader.alphabet

    def close(self) -> None:
        self._reader.close()
        vars(self).pop("_library", None)
        for runner in vars(self).pop("_runners", {}).values():
            runner.close()

    def __reduce__(self) -> tuple[type[Self], tuple[format.PathArgument]]:
        return type(self), (self.path,)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _library(self) -> Library:
        return Library(self._reader)

    def _lexicon(self, request: requests.ScopeRequest) -> Lexicon:
        return self._library.lexicons[
            request.vocab, request.dictionary, request.proper, request.phrases, request.min_rating
        ]

    # Words

    def word(self, word: str, **options: Unpack[ScopeOptions]) -> wordindex.Card:
        """Whether a word is valid, with its definition, score, hooks, anagrams and neighbours."""
        from wordindex.queries.card import card

        return card(self._lexicon(requests.ScopeRequest(options)), string("word", word))

    def _words_in(self, values: Sequence[str], request: requests.ScopeRequest) -> tuple[str, ...]:
        from wordindex.queries.breaks import words_in

        return words_in(self._lexicon(request), strings("words", values))

    def rack(self, letters: str, **options: Unpack[RackOptions]) -> Listed[wordindex.Match]:
        """Every word that the tiles make, best score first. `?` is a blank."""
        from wordindex.queries.rack import parse_rack, playable

        request = requests.RackRequest(options)
        return playable(self._lexicon(request), parse_rack(string("letters", letters), self._alphabet), request)

    def why(self, letters: str, word: str, **options: Unpack[RackOptions]) -> wordindex.Explanation:
        """Whether `rack` would give a word, and if not, why."""
        from wordindex.queries.rack import explain, parse_rack

        request = requests.RackRequest(options)
        return explain(
            self._lexicon(request),
            parse_rack(string("letters", letters), self._alphabet),
            string("word", word),
            request,
        )

    def pattern(self, pattern: str, **options: Unpack[PatternOptions]) -> Listed[wordindex.Match]:
        """Every word that fits a pattern such as `c[aeiou]t*`: shortest first, or the best for a meaning."""
        from wordindex.queries.crossword import fitting

        request = requests.PatternRequest(options)
        return fitting(self._lexicon(request), string("pattern", pattern), request)

    def anagrams(self, text: str, **options: Unpack[AnagramOptions]) -> Results[wordindex.Anagram]:
        """Lazily, the words or phrases with exactly the text's letters: fewest words first, or the likeliest."""
        from wordindex.queries.anagram.search import anagrams

        request = requests.AnagramRequest(options)
        return anagrams(self._lexicon(request), string("text", text), request)

    # Ladders

    def ladder(self, start: str, end: str, **options: Unpack[LadderOptions]) -> wordindex.Ladder | None:
        """A shortest ladder in the best-known words, or None; `ladders` can say why there is none."""
        from wordindex.queries.ladder.search import LadderSearch

        request = requests.LadderRequest(options)
        return LadderSearch(self._lexicon(request), string("start", start), string("end", end), request).first()

    def ladders(
        self, start: str, end: str, *, all: bool = True, **options: Unpack[LadderOptions]
    ) -> Results[wordindex.Ladder]:
        """Lazily, every shortest ladder, the best first; with `all=False`, only what `ladder` gives."""
        from wordindex.queries.ladder.search import LadderSearch

        request = requests.LadderRequest(options)
        return LadderSearch(self._lexicon(request), string("start", start), string("end", end), request).results(
            every=switch("all", all)
        )

    def picture(self, ladders: Iterable[wordindex.Ladder], *, dot: bool = False) -> str:
        """Ladders between the same ends drawn as one graph: SVG, or Graphviz source."""
        from wordindex.puzzles import picture

        return picture.dot(ladders) if dot else picture.svg(ladders)

    def graph_stats(self, **options: Unpack[GraphOptions]) -> Results[wordindex.GraphStats]:
        """For each length, the counts of words, edges, components and aloof words."""
        from wordindex.queries import graph

        return self._by_length(graph.stats, options)

    def graph_aloof(self, **options: Unpack[GraphOptions]) -> Results[wordindex.Aloof]:
        """The words with no neighbour."""
        from wordindex.queries import graph

        return self._by_length(graph.aloof, options)

    def graph_longest(self, **options: Unpack[GraphOptions]) -> Results[wordindex.Ladder]:
        """For each length, a ladder between each pair of words that are as far apart as any."""
        from wordindex.queries import graph

        return self._by_length(graph.longest, options)

    def _by_length(self, query: Callable[[Lexicon, int, Budget], Iterable[T]], options: GraphOptions) -> Results[T]:
        request = requests.GraphRequest(options)
        lexicon, budget = self._lexicon(request), request.budget
        every = (length for length in lexicon.lengths(MIN_LENGTH) if lexicon.allowed[length])
        lengths = every if request.length is None else [request.length]
        return Results(
            chain.from_iterable(query(lexicon, length, budget) for length in lengths), request.limit, request.offset
        )

    # Puzzles

    def puzzles(self, **options: Unpack[PuzzleOptions]) -> Results[wordindex.Puzzle]:
        """Ladder puzzles that are fit for a classroom, with clues."""
        from wordindex.puzzles.generate import puzzles

        request = requests.PuzzleRequest(options)
        listed = []
        if request.featuring_list is not None:
            from wordindex.ingest.loose import entries_of

            listed = entries_of(request.featuring_list, self._alphabet)
        return puzzles(self._library.lexicons[requests.Scope(dictionary=request.dictionary)], request, listed)

    def worksheet(self, puzzles: Iterable[wordindex.Puzzle], **options: Unpack[SheetOptions]) -> str:
        """One self-contained HTML page of puzzles to print, with the answer key on a page of its own."""
        from wordindex.puzzles.worksheet import worksheet

        return worksheet(list(puzzles), self._alphabet, requests.SheetRequest(options))

    def check(self, words: Sequence[str], end: str | None = None, **options: Unpack[MoveOptions]) -> wordindex.Check:
        """Judge a ladder: its first wrong rung and why, or its steps against par.

        Give `end` to judge an unfinished ladder that is heading there.
        """
        from wordindex.puzzles import judge

        request = requests.MoveRequest(options)
        return judge.check(self._lexicon(request), self._words_in(words, request), end and string("end", end), request)

    def _draft(self, words: Sequence[str], **options: Unpack[MoveOptions]) -> Draft:
        from wordindex.puzzles.draft import draft

        request = requests.MoveRequest(options)
        return draft(self._lexicon(request), words, request)

    def hint(self, words: Sequence[str], end: str, level: int = 1, **options: Unpack[MoveOptions]) -> wordindex.Hint:
        """Help from the last of some rungs: at level 1 where to change, at 2 a clue, at 3 the word."""
        from wordindex.puzzles import hints

        request = requests.MoveRequest(options)
        return hints.hint(
            self._lexicon(request), self._words_in(words, request), end and string("end", end), level, request
        )

    def next_words(
        self, words: Sequence[str], end: str | None = None, **options: Unpack[MoveOptions]
    ) -> Results[wordindex.NextWord]:
        """The words that could follow some rungs, each with its distance to the end."""
        from wordindex.puzzles import hints

        request = requests.MoveRequest(options)
        return Results(
            hints.next_words(
                self._lexicon(request), self._words_in(words, request), end and string("end", end), request
            )
        )

    def _game(self, puzzle: wordindex.Puzzle) -> Game:
        from wordindex.puzzles.game import Game

        return Game(self._library.lexicons[requests.Scope()], puzzle)

    # Boards

    def board(self, position: str, rack: str | None = None, **options: Unpack[BoardOptions]) -> Listed[wordindex.Play]:
        """Every play, highest score first. A position is a CGP string, a grid of text, or a .gcg game's text."""
        request = requests.BoardRequest(options)
        game = self._game_for(request)
        return game.plays(
            game.position(string("position", position), rack and string("rack", rack), request.turn), request
        )

    def check_play(
        self, position: str, play: str, rack: str | None = None, **options: Unpack[BoardOptions]
    ) -> wordindex.Ruling:
        """Score a play such as `8D WORD`, with the words that it forms and, if it is illegal, why."""
        from wordindex.queries.board.judge import ruling

        request = requests.BoardRequest(options)
        game = self._game_for(request)
        return ruling(
            game,
            game.position(string("position", position), rack and string("rack", rack), request.turn),
            string("play", play),
        )

    def review(self, game: str, **options: Unpack[BoardOptions]) -> Results[wordindex.Turn]:
        """Lazily, for each turn in a .gcg game's text: the play made, the best, and what was missed."""
        from wordindex.queries.board.review import review

        request = requests.BoardRequest(options)
        table = self._game_for(request)
        return Results(
            review(table, string("game", game), request), request.limit, request.offset, notes=list(table.notes)
        )

    def _board_game(self, **options: Unpack[BoardOptions]) -> BoardGame:
        return self._game_for(requests.BoardRequest(options))

    def _game_for(self, request: requests.BoardRequest) -> BoardGame:
        from wordindex.queries.board.game import game_for

        return game_for(self._lexicon(request), request)

    # Crosswords

    def fill(
        self, rows: Sequence[str], *, all: bool = False, **options: Unpack[FillOptions]
    ) -> Results[wordindex.Fill]:
        """Lazily, one good fill of a grid, or with `all` every one. `#` is a block, and `.` an empty cell."""
        return self._filling(rows, options).fills(switch("all", all))

    def candidates(self, rows: Sequence[str], slot: str, **options: Unpack[FillOptions]) -> Results[wordindex.Entry]:
        """Lazily, the entries for a slot such as `1A` that leave every crossing fillable, best first."""
        return self._filling(rows, options).candidates(string("slot", slot))

    def crossword(self, rows: Sequence[str], kind: str = "html", **options: Unpack[CrosswordOptions]) -> bytes:
        """A grid with its clues as a file: `html` to print with its key, `ipuz`, `puz`, or `txt` for the grid alone."""
        return self._crossword(rows, kind, options).data

    def _crossword(self, rows: Sequence[str], kind: str, options: CrosswordOptions) -> Written:
        from wordindex.puzzles.crossword import crossword_file
        from wordindex.queries.fill.grid import parse_grid

        request, grid = requests.CrosswordRequest(options), parse_grid(strings("rows", rows), self._alphabet)
        return crossword_file(
            self._library.lexicons[requests.Scope()], grid, kind, request.title or "Crossword", request.clue
        )

    def _filling(self, rows: Sequence[str], options: FillOptions) -> Filling:
        from wordindex.queries.fill.grid import parse_grid
        from wordindex.queries.fill.search import Filling

        request = requests.FillRequest(options)
        return Filling(self._lexicon(request), parse_grid(strings("rows", rows), self._alphabet), request)

    # Grids

    def squares(
        self, *rows: str | Sequence[str], all: bool = True, **options: Unpack[SquareOptions]
    ) -> Results[wordindex.Square]:
        """Lazily, every square that starts with these rows, each a word or a pattern; with `all=False`, one."""
        from wordindex.queries.square.search import squares

        request = requests.SquareRequest(options)
        given = [row for some in rows for row in strings("rows", some)]
        return squares(self._lexicon(request), given, switch("all", all), request)

    def census(self, **options: Unpack[CensusOptions]) -> Results[wordindex.Census]:
        """For each size, how many words start a square."""
        from wordindex.queries.square.search import census

        request = requests.CensusRequest(options)
        return Results(census(self._lexicon(request), request), request.limit, request.offset)

    def spiral(self, rows: Sequence[str], **options: Unpack[SpiralOptions]) -> Listed[wordindex.Spiral]:
        """The words that wind from a corner of a partly filled grid to its middle."""
        from wordindex.queries import spiral

        request = requests.SpiralRequest(options)
        lexicon = self._lexicon(request)
        grid = spiral.parse_grid(strings("rows", rows), request.size, lexicon.alphabet)
        return Listed(spiral.spirals(lexicon, grid, request.budget)).cut_to(request.limit, request.offset)

    # The index itself

    def info(self) -> wordindex.Info:
        """What the index holds."""
        from wordindex.info import info_of

        return info_of(self._reader)

    def changed_lists(self) -> list[str]:
        """The paths of the lists that have changed since the index was built."""
        from wordindex.ingest.source import has_changed

        reader = self._reader
        with reader.blamed():
            files = [(each.path, each.stamp, each.checksum) for each in reader.dictionaries]
            files += [
                (each["given"], each["stamp"], each["checksum"]) for each in reader.settings["recipe"]["exclusions"]
            ]
        return [path for path, stamp, checksum in files if path and stamp and has_changed(path, stamp, checksum)]

    def _files(self) -> list[str]:
        from wordindex.ingest.recorded import recorded_files

        return recorded_files(self._reader)

    def _has_an_earlier_builtin(self) -> bool:
        from wordindex.ingest.source import BUILTIN, builtin_stamp

        lists = zip(self._reader.settings["recipe"]["lists"], self._reader.dictionaries, strict=False)
        return any(given == BUILTIN and dictionary.stamp != builtin_stamp() for given, dictionary in lists)

    def verify(self) -> wordindex.Verdict:
        """Check SQLite's integrity, and that every derived table agrees with `words`."""
        from wordindex.ingest.verify import verify

        return verify(self._reader)

    def sql(self, query: str, **options: Unpack[LimitOptions]) -> wordindex.Rows:
        """Lazily, the rows of a query that can read the index and do nothing else."""
        return self._runners[False].run(string("query", query), requests.LimitRequest(options))

    def _sql_hiding_paths(self, query: str, **options: Unpack[LimitOptions]) -> wordindex.Rows:
        return self._runners[True].run(query, requests.LimitRequest(options))

    @cached_property
    def _runners(self) -> Memo[bool, Runner]:
        from wordindex.store.user_sql import Runner

        return Memo(partial(Runner, self._reader))
