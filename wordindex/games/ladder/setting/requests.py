"""The options of puzzles and worksheets."""

from os import PathLike
from typing import Annotated, Any, Literal

from wordindex.games.ladder.requests import Moving
from wordindex.query.fields import Option
from wordindex.query.request import Request, Vocab, split

Difficulty = Literal["easy", "medium", "hard"]


class OnePuzzleRequest(Moving):
    length: Annotated[int | None, Option("Letters in the first word (default: 4, or the day's own).", minimum=1)] = None
    steps: Annotated[int | None, Option("Steps in the shortest solution (default: 3 to 6).", minimum=1)] = None
    difficulty: Annotated[Difficulty | None, Option("How hard.")] = None
    seed: Annotated[str | int | None, Option("The same seed and index give the same puzzles.", "SEED")] = None
    date: Annotated[str | None, Option("That day's puzzle, and then the next days': 2030-01-31, or today.", "DAY")] = (
        None
    )
    start: Annotated[tuple[str, ...], Option("The first word. Repeatable, for a puzzle from each.", "WORD")] = ()
    end: Annotated[tuple[str, ...], Option("The last word. Repeatable.", "WORD")] = ()
    featuring: Annotated[tuple[str, ...], Option("Each puzzle has one of these words. Repeatable.", "WORD")] = ()
    featuring_list: Annotated[
        str | PathLike[str] | None,
        Option("The same, with the words in a file, such as a spelling list.", "FILE", local=True),
    ] = None
    related: Annotated[bool, Option("Only ends that are opposites or synonyms, or that make a pair.")] = False
    classic: Annotated[bool, Option("Lewis Carroll's own puzzles of 1879.")] = False
    words: Annotated[tuple[str, ...] | None, Option('Your own ladder, such as "cat cot dot dog".', "WORDS")] = None
    vocab: Annotated[
        Vocab | None, Option("basic is words that a child of eight knows, and full is any (default: common).")
    ] = None
    dictionary: Annotated[str | None, Option("Take the puzzles' words from this dictionary alone.", "NAME")] = None
    clean: Annotated[bool, Option("Leave out words that are not for a classroom, as new puzzles always do.")] = False

    @property
    def scope(self) -> tuple[Any, ...]:
        """The whole of the dictionary, since a puzzle's par is judged in that."""
        return "full", self.dictionary


class PuzzleRequest(OnePuzzleRequest):
    number: Annotated[
        int | None, Option("How many puzzles (default: 1, all the classics, or enough for the words given).", minimum=1)
    ] = None
    clue: Annotated[
        tuple[str, ...],
        Option('Your own clue, such as "cot=a small bed", or "1.2=..." for a rung. Repeatable.', "WORD=CLUE"),
    ] = ()


class SheetRequest(Request):
    title: Annotated[str | None, Option("The worksheet's title.", "TEXT")] = None
    reveal: Annotated[
        Literal["none", "letters", "position"], Option("Show some letters of each rung, or which position changes.")
    ] = "none"
    lower: Annotated[bool, Option("Print lower-case letters in the boxes, not capitals.")] = False
    toggle: Annotated[
        tuple[str, ...], Option("Show or hide one box, as puzzle.rung.letter. Repeatable.", "BOX", parse=split)
    ] = ()
