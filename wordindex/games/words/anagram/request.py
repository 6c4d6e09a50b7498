"""What an anagram must be like."""

from typing import Annotated, Literal

from wordindex.games.words.requests import Enumerated, Seed
from wordindex.query.fields import Argument, Option
from wordindex.query.request import Paged, Scoped


class AnagramRequest(Enumerated, Scoped, Paged):
    text: Annotated[str, Argument("The letters; ? is a blank.", spread=True)]
    pattern: Annotated[str | None, Option("The crossing letters, as a pattern that each answer fits.", "PATTERN")] = (
        None
    )
    max_words: Annotated[
        int | None, Option("The most words in a phrase (default: 1, if any other single word will do).", minimum=1)
    ] = None
    include: Annotated[tuple[str, ...], Option("A word that every phrase must have. Repeatable.", "WORD")] = ()
    sort: Annotated[
        Literal["common", "fewest", "random"] | None,
        Option(
            "The likeliest first (the default); the fewest words first, which lists them all far sooner; or shuffled."
        ),
    ] = None
    seed: Seed = None
    min_length: Annotated[
        int | None, Option("The fewest letters in a word (default: 2, but the likeliest may have a and I).", minimum=1)
    ] = None
    max_length: Annotated[int | None, Option("The most letters in a word.", minimum=1)] = None
