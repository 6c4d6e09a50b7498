"""A nudge before the answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, NamedTuple, TypeVar

from wordindex.alphabet import Alphabet
from wordindex.query.declaration import PYTHON, Cells, Columns, Instead, query
from wordindex.query.fields import Option
from wordindex.query.request import Request
from wordindex.terminal import draw, is_attended


class Hints(NamedTuple):
    hints: tuple[str, ...]  # the gentlest first
    counts: dict[str, dict[str, int]] | None = None  # of the words, by their first letter and then their length


Giving = TypeVar("Giving", bound=Callable[..., Hints])


class Hinting(Request):
    hints: Annotated[bool, Option("Give hints, and no answer.")] = True


def counts_of(keys: Iterable[str], alphabet: Alphabet) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {}
    pairs = Counter((key[0], len(key)) for key in keys)
    for first, length in sorted(pairs, key=lambda pair: (alphabet.collate(pair[0]), pair[1])):
        found.setdefault(alphabet.in_capitals(first), {})[str(length)] = pairs[first, length]
    return found


def _grid_of(counts: dict[str, dict[str, int]]) -> list[list[object]]:
    lengths = sorted({length for row in counts.values() for length in row}, key=int)
    rows = ([letter, *(row.get(length) for length in lengths), sum(row.values())] for letter, row in counts.items())
    return [["", *lengths, "all"], *map(list[object], rows)]


def _rows(answer: Hints) -> Iterator[Cells]:
    yield from ([hint] for hint in answer.hints)
    yield from _grid_of(answer.counts) if answer.counts else ()


def hints_for(game: Callable[..., Any]) -> Callable[[Giving], Giving]:
    """Declare the query that answers in place of a game's own when it is asked for hints."""
    return query(
        instead_of=Instead(game, "hints", flag="hints"),
        ways=[PYTHON],
        columns=Columns(["hint"], rows=_rows),
        view=lambda _lexicon, _request, answer: draw_hints(answer),
    )


def draw_hints(answer: Hints) -> None:
    for hint in answer.hints:
        draw.say(hint)
    if answer.counts:
        header, *rows = _grid_of(answer.counts)
        draw.table(list(map(str, header)), rows)


def draw_hints_first(answer: Hints) -> None:
    """Someone at the keyboard gets the hints one at a time, and the answers only when they ask."""
    steps = [Hints((hint,)) for hint in answer.hints] + ([Hints((), answer.counts)] if answer.counts else [])
    is_asking = is_attended()
    for left, step in zip(range(len(steps) - 1, -1, -1), steps, strict=True):
        draw_hints(step)
        prompt = "Enter for another hint, or a and Enter for the answers: " if left else "Enter for the answers: "
        try:
            is_asking = is_asking and not draw.ask((prompt, draw.QUIET)).strip()
        except EOFError:
            is_asking = False
    draw.say()
