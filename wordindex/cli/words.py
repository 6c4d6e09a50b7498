"""Commands that find words."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordindex.cli import FOUND, NO_ANSWER, note
from wordindex.cli.app import command
from wordindex.cli.plain import Cells
from wordindex.cli.run import STDIN, Run
from wordindex.messages import with_flags
from wordindex.options import AnagramOptions, PatternOptions, RackOptions, ScopeOptions
from wordindex.phrasing import counted
from wordindex.queries.match import Match
from wordindex.results import Listed

if TYPE_CHECKING:
    from wordindex.queries.card import Card

_OR_LINES = "Or -, for one query a line from standard input."
_A_SCREENFUL = 40  # of the likeliest anagrams, so that the best do not scroll away


@command(ScopeOptions, csv=True)
def word(run: Run, words: Annotated[list[str], Argument(metavar="WORD...", help=_OR_LINES)]) -> int:
    """Judge words, and show each one's card. Exits 1 if any is not valid.

    Example: wordindex word care
    """

    def cells(card: "Card") -> Cells:
        return (
            card.word,
            "valid" if card.valid else "invalid",
            card.score,
            with_flags(card.reason or "") or card.definition,
        )

    header = ("word", "verdict", "score", "about")
    if words == [STDIN]:
        return run.show_each(
            lambda line: Listed([run.index.word(line, **run.options)]), cells, header, attrgetter("valid")
        )
    cards = Listed(run.index.word(each, **run.options) for each in words)
    run.show(lambda: cards, cells, lambda found: run.views.cards(found), header)
    return FOUND if all(card.valid for card in cards) else NO_ANSWER


@command(RackOptions, count=True, csv=True)
def rack(
    run: Run,
    letters: Annotated[list[str], Argument(metavar="LETTERS", help=f"The tiles; ? . or _ is a blank. {_OR_LINES}")],
    why: Annotated[
        str | None, Option(metavar="WORD", help="Explain why the rack does or does not make a word.")
    ] = None,
) -> int:
    """Find every word that some tiles make, best score first.

    Example: wordindex rack 'retain?' --min-length 7
    """
    tiles = " ".join(letters)
    if why is not None:
        answer = run.index.why(tiles, why, **run.options)
        run.show_one(answer, [[with_flags(answer.reason)]], lambda: run.views.say(answer.reason))
        return FOUND if answer.playable else NO_ANSWER
    columns = ["blanks", "bonus", *["blank_places", "board_places"] * ("places" in run.options)]
    return _show(run, run.index.rack, tiles, columns, "The rack makes no such word.")


@command(PatternOptions, count=True, csv=True)
def pattern(run: Run, pattern: Annotated[str, Argument(metavar="PATTERN", help=_OR_LINES)]) -> int:
    """Find the words that fit a crossword pattern.

    ? . or _ is one letter, * any number, @ a vowel and # a consonant. [aeiou] is one of those letters,
    [!st] any but those, and [l-p] a range. Equal digits are equal letters, different digits different ones.
    A space is a break between words: 'r?d t?p?'.

    With --means, a terminal gets the best 20, unless --limit says otherwise.

    Example: wordindex pattern 'c[aeiou]t'
    """
    if "means" in run.options:
        run.options["definitions"] = True
        if run.on_terminal and not run.count:
            run.options.setdefault("limit", _A_SCREENFUL // 2)
    has_breaks = " " in pattern.strip() or "lengths" in run.options
    none = "No phrase fits. A space in a pattern is a break between words." if has_breaks else "No word fits."
    status = _show(run, run.index.pattern, pattern, [], none)
    if "means" in run.options and run.on_terminal and run.options.keys().isdisjoint(("proper", "phrases")):
        note("For a crossword's names and phrases too, add --proper --phrases.")
    return status


@command(AnagramOptions, count=True, csv=True)
def anagram(
    run: Run, text: Annotated[list[str], Argument(metavar="TEXT", help=f"The letters; ? is a blank. {_OR_LINES}")]
) -> int:
    """Find the words or phrases with exactly the same letters.

    A terminal gets the 40 likeliest, unless --sort or --limit says otherwise.

    Example: wordindex anagram dormitory --max-words 2 --vocab common
    """
    if text == [STDIN]:
        return run.show_each(partial(run.index.anagrams, **run.options), attrgetter("words"), ["anagram"])
    if run.on_terminal and not run.count and run.index._reader.ranked:
        run.options.setdefault("sort", "common")
        if run.options["sort"] == "common":
            run.options.setdefault("limit", _A_SCREENFUL)
    return run.show(
        lambda: run.index.anagrams(" ".join(text), **run.options),
        attrgetter("words"),
        lambda found: run.views.lines(each.words for each in found),
        ["anagram"],
    )


def _show(run: Run, query: Callable[..., Listed[Match]], text: str, own_columns: list[str], none: str) -> int:
    columns = ["word", "score", *own_columns]
    columns += ["ways", "rank"] * (run.options.get("sort") == "probability")
    columns += ["front_hooks", "back_hooks"] * ("hooks" in run.options) + ["definition"] * (
        "definitions" in run.options
    )
    columns += ["rating"] * ((run.on_terminal and text != STDIN) or "min_rating" in run.options)
    values = attrgetter(*columns)

    def cells(match: Match) -> list[object]:
        return [" ".join(map(str, value)) if type(value) is tuple else value for value in values(match)]

    def view(found: Iterable[Match]) -> None:
        matches = list(found)
        # For the eye, leave out the zeros and the columns with nothing in them.
        rows = [
            [" / ".join((m.word, *(m.variants or ()))), m.score, *(cell or None for cell in cells(m)[2:])]
            for m in matches
        ]
        used = [n for n in range(len(columns)) if any(row[n] is not None for row in rows)]
        run.views.table([columns[n].replace("_", " ") for n in used], ([row[n] for n in used] for row in rows))
        run.views.say(counted(len(rows), "word"), run.views.QUIET)

    ask = partial(query, **run.options)
    return (
        run.show_each(ask, cells, columns)
        if text == STDIN
        else run.show(partial(ask, text), cells, view, columns, none)
    )
