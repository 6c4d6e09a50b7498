"""Every option of every query, declared once.

The Python API takes these as keyword arguments; the command line and the service build their
flags and parameters from the same declarations. `requests.py` checks them, and holds their defaults.
"""

from collections.abc import Callable, Sequence
from functools import cache
from os import PathLike
from threading import Event
from typing import Annotated, Literal, NamedTuple, TypedDict, get_args, get_origin

Vocab = Literal["basic", "common", "full"]
Move = Literal["substitute", "insert", "delete", "anagram"]
Difficulty = Literal["easy", "medium", "hard"]
Sort = Literal["score", "total", "length", "alpha", "probability", "common"]
Progress = Callable[[str, int, int], None]
_Progress = Annotated[Progress, "Called with what is being done, how much is done, and the total."]

MIN_LENGTH = 2


class Option(NamedTuple):
    """What front ends need to know of an option, beside its type."""

    help: str
    metavar: str = "N"
    minimum: int = 0
    local: bool = False  # names a file, an address or this machine's cores, so is never offered over HTTP
    is_long: bool = False  # over HTTP it may take up the whole query string


_Moves = Annotated[Sequence[str], Option("Any of substitute,insert,delete,anagram (default: substitute).", "MOVES")]


class BuildOptions(TypedDict, total=False):
    language: Annotated[
        str | PathLike[str], Option("A language, such as de or es-tiles, or an alphabet file.", "CODE|FILE")
    ]
    capitals: Annotated[
        Literal["proper", "fold", "keep"],
        Option("Capitals mark proper nouns, mean nothing, or are letters of their own (default: by the list)."),
    ]
    punctuation: Annotated[
        Literal["skip", "strip", "phrases"],
        Option("Entries with apostrophes, hyphens or spaces: skip, or keep as words or (the default) as phrases."),
    ]
    exclude: Annotated[
        Sequence[str | PathLike[str]],
        Option(
            "A list of words to leave out, which the index then keeps. Repeatable.",
            "FILE",
        ),
    ]
    format: Annotated[
        Literal["lines", "words", "definitions", "csv", "tsv", "json", "hunspell", "hunspell-stems"],
        Option("The lists' shape (default: judged from each)."),
    ]
    column: Annotated[str | int, Option("The column with the words: its header, or its number.", "NAME|N")]
    encoding: Annotated[str, Option("The lists' encoding (default: judged from each).", "NAME")]
    sheet: Annotated[str | int, Option("A workbook's sheet (default: those with words).", "NAME|N")]
    extract: Annotated[
        str, Option("Take each match as a word; or its groups word, count, rank, rating and definition.", "REGEX")
    ]
    add: Annotated[bool, Option("Add the lists to those that the index has.")]
    remove: Annotated[
        Sequence[str],
        Option("Take out a dictionary or a list of excluded words, and keep the rest. Repeatable.", "NAME"),
    ]
    dry_run: Annotated[bool, Option("Show how the lists would be read, and write nothing.")]
    replace: Annotated[bool, Option("Go ahead, though something would be lost that cannot be made again.")]
    force: Annotated[bool, Option("Build even if nothing has changed.")]
    progress: _Progress


class BudgetOptions(TypedDict, total=False):
    timeout: Annotated[float, Option("Stop after this long.", "SECONDS")]
    cancel: Annotated[Event, "Stop when this is set."]


class LimitOptions(BudgetOptions, total=False):
    limit: Annotated[int, Option("Give at most this many results.")]
    offset: Annotated[int, Option("Pass over this many results first.")]


class DictionaryOptions(TypedDict, total=False):
    dictionary: Annotated[str, Option("Use only this dictionary of the index.", "NAME")]
    proper: Annotated[bool, Option("Include proper nouns.")]
    phrases: Annotated[bool, Option("Include entries of several words, and abbreviations.")]
    min_rating: Annotated[int, Option("Use only entries that a crossword list rates at least this.")]


class ScopeOptions(DictionaryOptions, total=False):
    vocab: Annotated[Vocab, Option("Use only words this well known (default: full).")]


class QueryOptions(ScopeOptions, LimitOptions, total=False):
    pass


class LengthOptions(QueryOptions, total=False):
    min_length: Annotated[int, Option(f"The fewest letters in a word (default: {MIN_LENGTH}).", minimum=1)]
    max_length: Annotated[int, Option("The most letters in a word.", minimum=1)]


class MatchOptions(LengthOptions, total=False):
    contains: Annotated[str, Option("Words with all these letters; repeats count.", "LETTERS")]
    without: Annotated[str, Option("Words with none of these letters; ee forbids a second e.", "LETTERS")]
    only: Annotated[str, Option("Words of these letters alone, reused freely.", "LETTERS")]
    min_score: Annotated[int, Option("The lowest score.")]
    max_score: Annotated[int, Option("The highest score.")]
    min_vowels: Annotated[int, Option("The fewest vowels.")]
    max_vowels: Annotated[int, Option("The most vowels.")]
    min_anagrams: Annotated[int, Option("The fewest other words with the same letters.")]
    max_anagrams: Annotated[int, Option("The most other words with the same letters.")]
    not_in: Annotated[str, Option("Leave out the words of this dictionary.", "NAME")]
    sort: Annotated[
        Sort, Option("The order (default: a rack by score, a pattern shortest first). total adds the bonus.")
    ]
    hooks: Annotated[bool, Option("Add the letters that can go before and after each word.")]
    definitions: Annotated[bool, Option("Add each word's definition.")]


class BreakOptions(TypedDict, total=False):
    lengths: Annotated[Sequence[str | int], Option("The words' lengths in order, such as 3,4. Implies phrases.", "N,N")]


class PatternOptions(MatchOptions, BreakOptions, total=False):
    means: Annotated[str, Option("Put first the words that best fit this meaning or clue.", "TEXT")]


class RackOptions(MatchOptions, total=False):
    pattern: Annotated[str, Option("Play through the board: its fixed letters cost no tile.", "PATTERN")]
    all_tiles: Annotated[bool, Option("Only words that use the whole rack.")]
    places: Annotated[bool, Option("Add where the blanks and the board's letters are in each word, counting from 0.")]


class AnagramOptions(LengthOptions, BreakOptions, total=False):
    pattern: Annotated[str, Option("The crossing letters, as a pattern that each answer fits.", "PATTERN")]
    max_words: Annotated[int, Option("Find phrases of up to this many words (default: 1).", minimum=1)]
    include: Annotated[Sequence[str], Option("A word that every phrase must have. Repeatable.", "WORD")]
    sort: Annotated[
        Literal["fewest", "common"], Option("Fewest words first (the default, except on a terminal), or likeliest.")
    ]


class MoveOptions(ScopeOptions, BudgetOptions, total=False):
    moves: _Moves


class LadderOptions(MoveOptions, LengthOptions, total=False):
    strategy: Annotated[
        Literal["shortest", "friendly", "depth-first"],
        Option("Fewest steps (the default), best-known words, or the first ladder found."),
    ]
    max_steps: Annotated[int, Option("The most steps.")]
    avoid: Annotated[Sequence[str], Option("A word to keep out. Repeatable.", "WORD")]
    via: Annotated[Sequence[str], Option("A word to pass through. Repeatable, in order.", "WORD")]
    unlisted: Annotated[bool, Option("Let the two ends be words that are not in the dictionary.")]


class GraphOptions(QueryOptions, total=False):
    length: Annotated[int, Option("The length of the words (default: every length).", minimum=1)]


class PuzzleOptions(BudgetOptions, total=False):
    length: Annotated[int, Option("Letters in the first word (default: 4).", minimum=1)]
    steps: Annotated[int, Option("Steps in the shortest solution (default: 3 to 6).", minimum=1)]
    difficulty: Annotated[Difficulty, Option("How hard.")]
    number: Annotated[
        int, Option("How many puzzles (default: 1, all the classics, or enough for the words given).", minimum=1)
    ]
    seed: Annotated[str | int, Option("The same seed and index give the same puzzles.", "SEED")]
    date: Annotated[str, Option("That day's puzzle, and then the next days': 2030-01-31, or today.", "DAY")]
    start: Annotated[Sequence[str], Option("The first word. Repeatable, for a puzzle from each.", "WORD")]
    end: Annotated[Sequence[str], Option("The last word. Repeatable.", "WORD")]
    featuring: Annotated[Sequence[str], Option("Each puzzle has one of these words. Repeatable.", "WORD")]
    featuring_list: Annotated[
        str | PathLike[str], Option("The same, with the words in a file, such as a spelling list.", "FILE", local=True)
    ]
    moves: _Moves
    related: Annotated[bool, Option("Only ends that are opposites or synonyms, or that make a pair.")]
    classic: Annotated[bool, Option("Lewis Carroll's own puzzles of 1879.")]
    words: Annotated[Sequence[str], Option('Your own ladder, such as "cat cot dot dog".', "WORDS")]
    clue: Annotated[
        Sequence[str],
        Option('Your own clue, such as "cot=a small bed", or "1.2=..." for a rung. Repeatable.', "WORD=CLUE"),
    ]
    vocab: Annotated[Vocab, Option("basic: words that a child of eight knows. full: any (default: common).")]
    dictionary: Annotated[str, Option("Take the puzzles' words from this dictionary alone.", "NAME")]


class SheetOptions(TypedDict, total=False):
    title: Annotated[str, Option("The worksheet's title.", "TEXT")]
    reveal: Annotated[
        Literal["none", "letters", "position"],
        Option("Show some letters of each rung, or which position changes."),
    ]
    toggle: Annotated[Sequence[str], Option("Show or hide one box, as puzzle.rung.letter. Repeatable.", "BOX")]


class WorksheetOptions(PuzzleOptions, SheetOptions, total=False):
    pass


class HuntOptions(QueryOptions, total=False):
    jobs: Annotated[int, Option("Threads to search with (default: all cores).", minimum=1, local=True)]
    progress: _Progress


class SquareOptions(HuntOptions, total=False):
    size: Annotated[str | int, Option("Rows and columns: 5, or 4x5 for a rectangle.", "N|RxC")]
    double: Annotated[bool, Option("Let the words down differ from the words across: a mini crossword.")]
    distinct: Annotated[bool, Option("No word twice.")]
    unlisted: Annotated[bool, Option("Let a given row be a word that is not in the dictionary.")]
    seed: Annotated[str | int, Option("Search in the random order that this seed gives.", "SEED")]
    checkpoint: Annotated[
        str | PathLike[str], Option("Record finished parts here, and resume from them.", "FILE", local=True)
    ]
    scheduler: Annotated[str, Option("Run the parts on this Dask cluster.", "ADDRESS", local=True)]


class CensusOptions(HuntOptions, LengthOptions, total=False):
    size: Annotated[int, Option("Only this size.", minimum=1)]
    list: Annotated[bool, Option("Show each word with its first square.")]


class SpiralOptions(QueryOptions, total=False):
    size: Annotated[int, Option("The grid's side, 3 to 5, when its letters are in one string.")]


class BoardOptions(QueryOptions, total=False):
    sort: Annotated[
        Literal["score", "equity"], Option("By score (the default); or with the tiles kept counted too, and exchanges.")
    ]
    turn: Annotated[int, Option("In a game's record, the position before this turn.", minimum=1)]
    layout: Annotated[str | PathLike[str], Option("Another board's size and premium squares.", "FILE", local=True)]


class FillOptions(QueryOptions, total=False):
    avoid: Annotated[Sequence[str], Option("Leave this entry out. Repeatable.", "WORD")]
    seed: Annotated[str | int, Option("Search in another order, which mostly gives another fill.", "SEED")]


class CrosswordOptions(TypedDict, total=False):
    title: Annotated[str, Option("The puzzle's title.", "TEXT")]
    clue: Annotated[Sequence[str], Option('Your own clue, such as "1A=a small bed". Repeatable.', "SLOT=CLUE")]


class Declared(NamedTuple):
    """An option as front ends see it. `kind` is bool, int, float, str, or list for several strings."""

    kind: type
    choices: tuple[str, ...]
    option: Option
    hint: object = None


@cache
def declared(options: type) -> dict[str, Declared]:
    """The options of a query that can be given as text, its own first and the shared ones last."""
    shared = LengthOptions.__annotations__
    found = {}
    for name, hint in sorted(options.__annotations__.items(), key=lambda item: item[0] in shared):
        kind, option = get_args(hint)
        if isinstance(option, Option):
            choices = get_args(kind) if get_origin(kind) is Literal else ()
            plain = list if get_origin(kind) is Sequence else kind if kind in (bool, int, float) else str
            found[name] = Declared(plain, choices, option, kind)
    return found
