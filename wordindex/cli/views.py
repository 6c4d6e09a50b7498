"""How answers look on a terminal. Text goes in as Text, never as markup."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from wordindex.alphabet import Alphabet
from wordindex.cli.plain import Cells, text_of
from wordindex.phrasing import counted

if TYPE_CHECKING:
    from wordindex.puzzles.puzzle import Puzzle
    from wordindex.queries.card import Card
    from wordindex.queries.ladder import Ladder
    from wordindex.queries.senses import Sense
    from wordindex.queries.spiral import Spiral
    from wordindex.queries.square.search import Square

console = Console(markup=False, highlight=False, emoji=False)

MARK, GOOD, BAD, QUIET = "bold yellow", "bold green", "bold red", "dim"
_MOST_IN_A_TABLE = 300  # Rich lays a table out at about a millisecond a row; longer ones are just padded


def say(text: str, style: str = "") -> None:
    console.print(Text(text_of(text), style))


def table(header: Sequence[str], rows: Iterable[Cells]) -> None:
    rest = iter(rows)
    first = list(islice(rest, _MOST_IN_A_TABLE + 1))
    numeric = [any(isinstance(row[n], int | float) for row in first) for n in range(len(header))]
    if len(first) > _MOST_IN_A_TABLE:
        widths = [min(max(len(text_of(row[n])) for row in (header, *first)) + 2, 30) for n in range(len(header))]

        def padded(row: Cells) -> str:
            cells = zip(map(text_of, row), widths, numeric, strict=True)
            return "  ".join(cell.rjust(width) if right else cell.ljust(width) for cell, width, right in cells).rstrip()

        say(padded(header), "bold")
        for row in chain(first, rest):
            print(padded(row))
        return
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name, right in zip(header, numeric, strict=True):
        grid.add_column(Text(text_of(name)), justify="right" if right else "left", overflow="fold")
    for row in first:
        grid.add_row(*(Text(text_of(cell)) for cell in row))
    console.print(grid)


def facts(rows: Iterable[Cells]) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style=QUIET, no_wrap=True)
    grid.add_column(overflow="fold")
    for name, *values in rows:
        grid.add_row(Text(text_of(name)), Text("  ".join(map(text_of, values))))
    console.print(grid)


def lines(rows: Iterable[Sequence[str]]) -> None:
    for row in rows:
        print(text_of(" ".join(row)))


def rung(word: str, key: str, places: Sequence[int], alphabet: Alphabet) -> Text:
    """A word with its new letters in capitals, which marks them even without colour."""
    letters = word if len(word) == len(key) else alphabet.spell(key)
    return Text.assemble(*((alphabet.upper(x), MARK) if n in places else x for n, x in enumerate(letters)))


def ladders(found: Iterable[Ladder], alphabet: Alphabet, upright: bool) -> None:
    for ladder in found:
        rungs = [rung(*each, alphabet) for each in zip(ladder.words, ladder.keys, ladder.changes, strict=True)]
        steps = Text(counted(ladder.steps, "step"), QUIET)
        if upright:
            console.print(Text("\n").join([*(Text("  ") + each for each in rungs), steps]))
        else:
            console.print(Text(" → ").join(rungs), steps)


def grid(rows: Iterable[Sequence[str]], alphabet: Alphabet, marked: tuple[int, int] | None = None) -> Table:
    cells = Table(box=box.SQUARE, show_header=False, show_lines=True, border_style=QUIET)
    for r, row in enumerate(rows):
        cells.add_row(*(Text(alphabet.upper(x), MARK if (r, c) == marked else "bold") for c, x in enumerate(row)))
    return cells


def squares(found: Iterable[Square], alphabet: Alphabet, boxed: bool) -> None:
    for square in found:
        if boxed:
            console.print(grid(map(alphabet.spell, square.keys), alphabet))
            facts([("across", *square.rows), *[("down", *square.columns)] * (square.rows != square.columns)])
        else:
            print(*(" ".join(alphabet.spell(key)) for key in square.keys), sep="\n", end="\n\n")


def spirals(found: Iterable[Spiral], alphabet: Alphabet) -> None:
    for spiral in found:
        console.print(Text(spiral.word, GOOD), f"from the {spiral.corner} corner, {spiral.direction}")
        console.print(grid(map(alphabet.spell, spiral.keys), alphabet, marked=spiral.path[0]))


def cards(found: Iterable[Card]) -> None:
    for number, card in enumerate(found):
        verdict = Text("valid", GOOD) if card.valid else Text("not valid", BAD)
        console.print(Text("\n" * bool(number) + text_of(card.word), "bold"), verdict)
        rows = {
            "why": card.reason,
            "spellings": ", ".join(card.spellings) if card.spellings[1:] else None,
            "meaning": card.definition,
            "score": card.score,
            "rating": card.rating,
            "vocab": card.vocab,
            "listed in": ", ".join(card.dictionaries),
            "front hooks": " ".join(card.front_hooks),
            "back hooks": " ".join(card.back_hooks),
            "anagrams": " ".join(card.anagrams),
            "neighbours": " ".join(card.neighbours),
        }
        lines = [(f"  {name}", value) for name, value in rows.items() if value not in (None, "")]
        place = 1 + next((n for n, (name, _) in enumerate(lines) if name == "  meaning"), len(lines))
        lines[place:place] = [("", _sense(card, sense)) for sense in card.senses[1 if card.definition else 0 :]]
        facts(lines)


def _sense(card: Card, sense: Sense) -> str:
    label = ", ".join(filter(None, [sense.word * (sense.word != card.word), sense.part]))
    return f"({label}) {sense.definition}" if label else sense.definition


def puzzles(found: Iterable[Puzzle]) -> None:
    for number, puzzle in enumerate(found):
        relation = f", {puzzle.relation}s" if puzzle.relation in ("opposite", "synonym") else ""
        console.print(
            Text("\n" * bool(number) + f"{puzzle.start} → {puzzle.end}", "bold"),
            Text(f"{counted(puzzle.steps, 'step')}, {puzzle.difficulty}{relation}", QUIET),
        )
        clues = Table.grid(padding=(0, 2))
        for word, clue in zip(puzzle.solution, ("", *puzzle.clues, ""), strict=True):
            clues.add_row(Text(f"  {word}", "" if clue else "bold"), Text(text_of(clue), QUIET))
        console.print(clues)
