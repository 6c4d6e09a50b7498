"""Requests: a query's options, checked once at the door, frozen, and with their defaults.

Each class has the fields of its namesake in `options.py`, and a test holds that.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from threading import Event
from typing import Any, ClassVar, NamedTuple, TypeVar, get_args

from wordindex import options
from wordindex.budget import Budget
from wordindex.checks import checked, refusal
from wordindex.options import MIN_LENGTH, Difficulty, Move, Progress, Sort, Vocab

R = TypeVar("R", bound="Request")

Moves = frozenset[str]


class Scope(NamedTuple):
    """Which of the index's words count."""

    vocab: str = "full"
    dictionary: str | None = None
    proper: bool = False
    phrases: bool = False
    min_rating: int | None = None
    clean: bool = False  # leave out offensive words
    classroom: int = 0  # an age: only the classroom words that are known by then
    extra: frozenset[int] = frozenset()  # words that count whatever their vocab or age


def split(values: Sequence[str]) -> tuple[str, ...]:
    """The items of a repeatable option, where one value may also hold several."""
    return tuple(word for text in values for word in text.replace(",", " ").split())


def _moves(given: Sequence[str]) -> Moves:
    moves = frozenset(move.lower() for move in split(given))
    if not moves or not moves <= set(get_args(Move)):
        raise refusal("moves", ",".join(given), f"Choose from {','.join(get_args(Move))}.")
    return moves


def _lengths(given: Sequence[str | int]) -> tuple[int, ...]:
    """As a crossword gives them: 3,4 or (1-3)."""
    text = ",".join(map(str, given))
    sizes = re.findall(r"[^\s,()-]+", text)
    if given and not (sizes and all(re.fullmatch("[1-9][0-9]?", size) for size in sizes) and text[0] != "-"):
        raise refusal("lengths", text, "Give each word's number of letters, from 1 to 99, as in 3,4.")
    return tuple(map(int, sizes))


_PARSERS: dict[str, Callable[[Any], object]] = {
    "moves": _moves,
    "lengths": _lengths,
    "toggle": split,
}


class Request:
    """A field that was not given reads as its class's default. The budget runs from when the request is made."""

    declaration: ClassVar[type]
    timeout: float | None = None
    cancel: Event | None = None
    budget: Budget

    def __init__(self, given: Mapping[str, object]) -> None:
        fields = self.__dict__
        for name, value in checked(self.declaration, given).items() if given else ():
            fields[name] = _PARSERS[name](value) if name in _PARSERS else value
        fields["budget"] = Budget(self.timeout, self.cancel)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A request is frozen")

    def as_a(self, kind: type[R], **changes: object) -> R:
        """A request for a part of the same work, with the same budget."""
        request = object.__new__(kind)
        request.__dict__.update(self.__dict__, **changes)
        return request


class LimitRequest(Request):
    declaration: ClassVar[type] = options.LimitOptions
    limit: int | None = None
    offset: int = 0


class ScopeRequest(Request):
    declaration: ClassVar[type] = options.ScopeOptions
    vocab: Vocab = "full"
    dictionary: str | None = None
    proper: bool = False
    phrases: bool = False
    min_rating: int | None = None


class QueryRequest(ScopeRequest, LimitRequest):
    pass


class LengthRequest(QueryRequest):
    min_length: int = MIN_LENGTH
    max_length: int | None = None


class MatchRequest(LengthRequest):
    declaration: ClassVar[type] = options.MatchOptions
    contains: str = ""
    without: str = ""
    only: str | None = None
    min_score: int | None = None
    max_score: int | None = None
    min_vowels: int = 0
    max_vowels: int | None = None
    min_anagrams: int = 0
    max_anagrams: int | None = None
    not_in: str | None = None
    sort: Sort | None = None
    hooks: bool = False
    definitions: bool = False


class PatternRequest(MatchRequest):
    declaration = options.PatternOptions
    lengths: tuple[int, ...] = ()
    means: str | None = None


class RackRequest(MatchRequest):
    declaration = options.RackOptions
    sort: Sort = "score"
    pattern: str | None = None
    all_tiles: bool = False
    places: bool = False


class AnagramRequest(QueryRequest):
    declaration = options.AnagramOptions
    min_length: int | None = None  # the usual least, though the likeliest phrases may have a and I
    max_length: int | None = None
    sort: str | None = None  # fewest words first; or, given their lengths, the likeliest
    lengths: tuple[int, ...] = ()
    pattern: str | None = None
    max_words: int | None = None  # one more than those included
    include: tuple[str, ...] = ()


class MoveRequest(ScopeRequest):
    declaration: ClassVar[type] = options.MoveOptions
    moves: Moves = frozenset({"substitute"})


class LadderRequest(MoveRequest, QueryRequest):
    declaration = options.LadderOptions
    min_length: int | None = None  # the usual least, or that of a shorter stop
    max_length: int | None = None
    strategy: str = "shortest"
    max_steps: int | None = None
    avoid: tuple[str, ...] = ()
    via: tuple[str, ...] = ()
    unlisted: bool = False


class GraphRequest(QueryRequest):
    declaration = options.GraphOptions
    length: int | None = None


class PuzzleRequest(Request):
    declaration = options.PuzzleOptions
    length: int | None = None
    steps: int | None = None
    difficulty: Difficulty | None = None
    number: int | None = None  # one, or all the classics
    seed: str | int | None = None
    date: str | None = None
    start: tuple[str, ...] = ()
    end: tuple[str, ...] = ()
    featuring: tuple[str, ...] = ()
    featuring_list: str | PathLike[str] | None = None
    moves: Moves = MoveRequest.moves
    related: bool = False
    classic: bool = False
    words: tuple[str, ...] | None = None
    clue: tuple[str, ...] = ()
    vocab: Vocab | None = None  # common, if the index can tell; full for the classics
    dictionary: str | None = None


class SheetRequest(Request):
    declaration = options.SheetOptions
    title: str | None = None
    reveal: str = "none"
    toggle: tuple[str, ...] = ()


class HuntRequest(QueryRequest):
    jobs: int | None = None
    progress: Progress | None = None
    checkpoint: str | PathLike[str] | None = None
    scheduler: str | None = None

    @property
    def is_hunt(self) -> bool:
        """Whether the search is expected to be a very long one."""
        return self.checkpoint is not None or self.scheduler is not None


class SquareRequest(HuntRequest):
    declaration = options.SquareOptions
    size: str | int | None = None
    double: bool = False
    distinct: bool = False
    unlisted: bool = False
    seed: str | int | None = None


class CensusRequest(HuntRequest, LengthRequest):
    declaration = options.CensusOptions
    size: int | None = None
    list: bool = False


class SpiralRequest(QueryRequest):
    declaration = options.SpiralOptions
    size: int | None = None


class BoardRequest(QueryRequest):
    declaration = options.BoardOptions
    sort: str = "score"
    turn: int | None = None
    layout: str | PathLike[str] | None = None


class FillRequest(QueryRequest):
    declaration = options.FillOptions
    avoid: tuple[str, ...] = ()
    seed: str | int | None = None


class CrosswordRequest(Request):
    declaration = options.CrosswordOptions
    title: str | None = None
    clue: tuple[str, ...] = ()


class BuildRequest(Request):
    declaration = options.BuildOptions
    language: str | PathLike[str] | None = None
    capitals: str | None = None
    punctuation: str | None = None
    exclude: tuple[str | PathLike[str], ...] | None = None
    format: str | None = None
    column: str | int | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    extract: str | None = None
    add: bool = False
    remove: tuple[str, ...] = ()
    dry_run: bool = False
    replace: bool = False
    force: bool = False
    progress: Progress | None = None
