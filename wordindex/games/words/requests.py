"""The requests for racks and patterns, and the options that anagrams share with them."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from wordindex.query.fields import Argument, Option, refusal
from wordindex.query.request import Lengths, Paged, Request, Scoped

Sort = Literal["score", "total", "length", "alpha", "probability", "common", "random"]
Seed = Annotated[str | int | None, Option("For a random order: the same seed gives the same one.", "SEED")]


class MatchRequest(Lengths, Scoped, Paged):
    contains: Annotated[str, Option("Words with all these letters; repeats count.", "LETTERS")] = ""
    without: Annotated[str, Option("Words with none of these letters; ee forbids a second e.", "LETTERS")] = ""
    only: Annotated[str | None, Option("Words of these letters alone, reused freely.", "LETTERS")] = None
    min_score: Annotated[int | None, Option("The lowest score.")] = None
    max_score: Annotated[int | None, Option("The highest score.")] = None
    min_vowels: Annotated[int, Option("The fewest vowels.")] = 0
    max_vowels: Annotated[int | None, Option("The most vowels.")] = None
    min_anagrams: Annotated[int, Option("The fewest other words with the same letters.")] = 0
    max_anagrams: Annotated[int | None, Option("The most other words with the same letters.")] = None
    not_in: Annotated[str | None, Option("Leave out the words of this dictionary.", "NAME")] = None
    sort: Annotated[Sort | None, Option("The order. total is the score with any bonus.")] = None
    seed: Seed = None
    hooks: Annotated[bool, Option("Add the letters that can go before and after each word.")] = False
    definitions: Annotated[bool, Option("Add each word's definition.")] = False


def _lengths(given: Sequence[str | int]) -> tuple[int, ...]:
    """Read the lengths of a phrase's words as a crossword gives them: 3,4 or (1-3)."""
    text = ",".join(map(str, given))
    sizes = re.findall(r"[^\s,()-]+", text)
    if given and not (sizes and all(re.fullmatch("[1-9][0-9]?", size) for size in sizes) and text[0] != "-"):
        raise refusal("lengths", text, "Give each word's number of letters, from 1 to 99, as in 3,4.")
    return tuple(map(int, sizes))


class Enumerated(Request):
    lengths: Annotated[
        tuple[int, ...],
        Option("The words' lengths in order, such as 3,4. It brings in phrases.", "N,N", parse=_lengths),
    ] = ()


class Clued(Enumerated, Scoped):
    means: Annotated[
        str | None,
        Option("Put first the words that best fit this meaning or clue. It brings in names and phrases.", "TEXT"),
    ] = None
    no_proper: Annotated[bool, Option("Leave out proper nouns, even for a clue.")] = False
    no_phrases: Annotated[bool, Option("Leave out phrases and abbreviations, even for a clue.")] = False


class RackRequest(MatchRequest):
    letters: Annotated[str, Argument("The tiles; ? . or _ is a blank.", spread=True)]
    pattern: Annotated[str | None, Option("Play through the board: its fixed letters cost no tile.", "PATTERN")] = None
    all_tiles: Annotated[bool, Option("Only words that use the whole rack.")] = False
    places: Annotated[bool, Option("Add where the blanks and the board's letters are in each word, from 0.")] = False
    sort: Sort = "score"


class PatternRequest(Clued, MatchRequest):
    pattern: Annotated[str, Argument("Such as c[aeiou]t*.")]
    regex: Annotated[bool, Option("The pattern is a regular expression, which the whole word must match.")] = False
