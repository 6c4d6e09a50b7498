"""The queries about squares: all that complete some rows, and how many words start one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter, not_
from pathlib import Path
from typing import Annotated, NamedTuple

from wordindex.games import RECORDS, SETTING_GRIDS
from wordindex.games.square.frame import LARGEST, lay_out
from wordindex.games.square.problem import Posed, pose
from wordindex.games.square.request import SquareRequest
from wordindex.hunts.hunt import Hunt
from wordindex.hunts.request import HuntRequest
from wordindex.hunts.workers import Slice
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.phrasing import marked
from wordindex.query.declaration import Columns, query
from wordindex.query.fields import Option, refusal
from wordindex.query.request import Lengths
from wordindex.query.results import Results
from wordindex.terminal import draw

_SMALL_LINES = 10  # a 5x5 double square: beyond that, proving that there is none can take minutes
_SQUARES_COMPARED = 1000  # for the one to show, where a given first row leaves few
_SQUARES_BETWEEN_CHECKS = 1024
_BEGUN_WITH_OFFENSIVE = "The checkpoint was begun with offensive words in scope, so this search has them too."
_ABOUT_BLOCKS = "In a square, # is any consonant. For a crossword with blocks, use fill."


class Square(NamedTuple):
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    keys: tuple[str, ...]  # of the rows
    offensive: bool = False  # whether any of its words is


class Census(NamedTuple):
    size: int
    count: int  # type: ignore[assignment]  # of the words that start a square
    squares: tuple[Square, ...] | None = None  # the first for each of those words


class CensusRequest(Lengths, HuntRequest):
    size: Annotated[int | None, Option("Only this size.", minimum=1)] = None
    list: Annotated[bool, Option("Show each word with its first square.")] = False


def _draw_squares(lexicon: Lexicon, request: SquareRequest, found: Iterable[Square]) -> None:
    for square in found:
        warning = [("has", "an offensive word")] if square.offensive else []
        if request.all:
            draw.lines([*map(lexicon.alphabet.spell, square.keys), *warning, ()])
        else:
            draw.grid(square.keys, lexicon.alphabet)
            down = [] if square.rows == square.columns else [("down", *square.columns)]
            draw.facts([("across", *square.rows), *down, *warning])


@query(
    name="square",
    python_defaults={"all": True},
    group=SETTING_GRIDS,
    example="square heart --vocab common",
    columns=Columns(["square"], attrgetter("rows")),
    view=_draw_squares,
)
def squares(lexicon: Lexicon, request: SquareRequest) -> Results[Square]:
    """Complete a square that reads the same across and down."""
    rows, every = request.rows, request.all
    if request.double and (not every or request.seed is not None):  # it is a mini crossword, so repeats no word
        request = request.as_a(SquareRequest, distinct=True)
    notes = [_ABOUT_BLOCKS] if any("#" in row for row in rows) else []
    if request.checkpoint is not None:
        lexicon = _as_recorded(lexicon, request, notes)
    if every:
        search = _Search(lexicon, rows, request, notes)
        return Results(search.squares(), request.limit, request.offset, tally=search.tally, notes=notes)
    first_notes = list(notes)
    searches = [_Search(each, rows, request, notes) for each in _preferred(lexicon, request)]

    def best() -> Iterator[Square]:
        for search in searches if searches[0].is_small else searches[-1:]:
            notes[:] = first_notes
            compared = _SQUARES_COMPARED if search.is_narrow and lexicon.ranked and not request.is_hunt else 1
            if found := list(islice(search.squares(), compared)):
                yield min(found, key=lambda square: _obscurity(lexicon, square))
                return

    return Results(best(), request.limit, request.offset, notes=notes)


def _as_recorded(lexicon: Lexicon, request: SquareRequest, notes: list[str]) -> Lexicon:
    """The lexicon that a checkpoint was begun with. An earlier release had the offensive words in scope."""
    from wordindex.hunts.checkpoint import is_of

    path, wider = Path(request.checkpoint or ""), lexicon.rescoped(offensive=True)
    if wider.offensive == lexicon.offensive or not path.is_file():
        return lexicon
    for each in (lexicon, wider):
        lines = lay_out(each, request.rows, request).lines
        if all(line.words or line.given for line in lines):
            posed = pose(each, lines, request, first_only=False)
            if is_of(path, [posed.description(listing) for listing in (False, True)]):
                notes += [_BEGUN_WITH_OFFENSIVE] if each is wider else []
                return each
    return lexicon


def _preferred(lexicon: Lexicon, request: SquareRequest) -> list[Lexicon]:
    """Where to look for one square, in turn, if that is quick: among common words, clean ones, and any."""
    if request.is_hunt:
        return [lexicon]
    clean = lexicon.rescoped(clean=True)
    if lexicon.ranked and lexicon.scope.vocab == "full":
        return [clean.rescoped(vocab="common"), clean, lexicon]
    return [clean, lexicon]


def _obscurity(lexicon: Lexicon, square: Square) -> float:
    return sum(lexicon.words.rarity(word) ** 2 for word in map(lexicon.words.find, square.keys) if word)


def _census_columns(_: Lexicon, request: CensusRequest) -> Columns:
    if request.list:
        return Columns(["square"], attrgetter("rows"), rows=attrgetter("squares"))
    return Columns(("size", "count"), attrgetter("size", "count"))


def _draw_census(_: Lexicon, request: CensusRequest, found: Iterable[Census]) -> None:
    if request.list:
        squares = (square for each in found for square in each.squares or ())
        draw.lines([marked(" ".join(square.rows), square.offensive)] for square in squares)
    else:
        sizes = [(each.size, each.count) for each in found]
        draw.table(("size", "words that start a square"), [*sizes, ("all", sum(count for _, count in sizes))])


@query(
    group=RECORDS,
    example="census --vocab basic",
    columns=_census_columns,
    view=_draw_census,
    none="No word starts a square.",
)
def census(lexicon: Lexicon, request: CensusRequest) -> Results[Census]:
    """Count, for each size, the words that start a square."""
    return Results(_sizes(lexicon, request), request.limit, request.offset)


def _sizes(lexicon: Lexicon, request: CensusRequest) -> Iterator[Census]:
    """Each size at which some word starts a square; or the one size asked for, whatever it has."""
    if request.size is not None and request.size > LARGEST:
        raise refusal("size", request.size, f"Give a number from 1 to {LARGEST}.")
    sizes = lexicon.lengths(request.min_length, min(request.max_length or LARGEST, LARGEST))
    for size in sizes if request.size is None else [request.size]:
        search = _Search(lexicon, [], request.as_a(SquareRequest, size=size), [], first_only=True)
        firsts = tuple(search.squares()) if request.list else None
        count = sum(search.tally()) if firsts is None else len(firsts)
        if count or request.size is not None:
            yield Census(size, count, firsts)


class _Search:
    def __init__(
        self, lexicon: Lexicon, rows: Sequence[str], request: SquareRequest, notes: list[str], first_only: bool = False
    ) -> None:
        self._lexicon, self._request, self._notes, self._first_only = lexicon, request, notes, first_only
        self._frame = lay_out(lexicon, rows, request)
        self.is_small = len(self._frame.lines) <= _SMALL_LINES
        is_symmetric = self._frame.rows == self._frame.columns
        self.is_narrow = is_symmetric and request.seed is None and self._frame.lines[0].given is not None

    def squares(self) -> Iterator[Square]:
        frame, lines, spellings = self._frame, len(self._frame.lines), Memo(self._spelling)
        for posed, done in self._finds(listing=True):
            keys = [list(map(posed.keys.__getitem__, done.finds[line::lines])) for line in range(lines)]
            spelt = [list(map(spellings.__getitem__, line)) for line in keys]
            rows, columns = (zip(*(spelt[line] for line in some), strict=True) for some in (frame.rows, frame.columns))
            are_offensive = map(not_, map(self._lexicon.library.offensive.isdisjoint, zip(*keys, strict=True)))
            row_keys = zip(*(keys[line] for line in frame.rows), strict=True)
            fields = zip(rows, columns, row_keys, are_offensive, strict=True)
            for count, square in enumerate(map(Square._make, fields)):
                if count % _SQUARES_BETWEEN_CHECKS == 0:
                    self._request.budget.check()
                yield square

    def tally(self) -> Iterator[int]:
        return (done.found for _, done in self._finds(listing=False))

    def _spelling(self, key: str) -> str:
        return self._frame.unlisted.get(key) or self._lexicon.records.spelling(self._lexicon.words.find(key))

    def _finds(self, listing: bool) -> Iterator[tuple[Posed, Slice]]:
        frame = self._frame
        empty = next((number for number, line in enumerate(frame.lines) if not (line.words or line.given)), None)
        if empty is not None:
            kind, lines = ("row", frame.rows) if empty in frame.rows else ("column", frame.columns)
            self._notes.append(f"No square: no word fits {kind} {lines.index(empty) + 1}.")
            return
        posed, total = pose(self._lexicon, frame.lines, self._request, self._first_only), 0
        for done in self._slices(posed, listing):
            if done.found:
                total += done.found
                yield posed, done
        if not total:
            self._notes.append("No square: every way of filling the grid comes to a dead end.")

    def _slices(self, posed: Posed, listing: bool) -> Iterator[Slice]:
        request, label = self._request, f"Searching {len(self._frame.rows)}x{len(self._frame.columns)}"
        hunt = Hunt(posed.problem, posed.parts, listing, label, request)
        if request.checkpoint is None:
            return hunt.slices()
        index = self._lexicon.reader.settings["recipe"]["fingerprint"]
        shape = len(self._frame.lines), len(posed.keys)
        return hunt.recorded_slices(Path(request.checkpoint), index, posed.description(listing), shape, self._notes)
