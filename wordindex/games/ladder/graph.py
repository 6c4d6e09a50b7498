"""The shape of the graph of one-letter substitutions, a word length at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, NamedTuple, TypeVar

from wordindex.engine.ladders.rings import Rings
from wordindex.games import RECORDS
from wordindex.games.ladder import Ladder
from wordindex.games.ladder.course import Course
from wordindex.games.ladder.view import COLUMNS, draw_in_lines
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.budget import Budget
from wordindex.query.declaration import query
from wordindex.query.fields import Option
from wordindex.query.request import MIN_LENGTH, Paged, Scoped
from wordindex.query.results import Results
from wordindex.terminal import draw

T = TypeVar("T")


class GraphStats(NamedTuple):
    length: int
    words: int
    edges: int
    components: int  # an aloof word is a component of one
    largest: int
    aloof: int


class Aloof(NamedTuple):
    word: str


class GraphRequest(Scoped, Paged):
    length: Annotated[int | None, Option("The length of the words (default: every length).", minimum=1)] = None


@query(name="graph stats", group=RECORDS, example="graph stats --length 5")
def graph_stats(lexicon: Lexicon, request: GraphRequest) -> Results[GraphStats]:
    """Count the words, edges, components and aloof words of each length."""
    return _by_length(_stats, lexicon, request)


@query(
    name="graph aloof",
    group=RECORDS,
    example="graph aloof --length 4",
    view=lambda _lexicon, _request, found: draw.lines(found),
    none="No word is aloof.",
)
def graph_aloof(lexicon: Lexicon, request: GraphRequest) -> Results[Aloof]:
    """List the words that are one letter from no other."""
    return _by_length(_aloof, lexicon, request)


@query(
    name="graph longest",
    group=RECORDS,
    example="graph longest --length 4",
    columns=COLUMNS,
    view=lambda lexicon, _request, found: draw_in_lines(found, lexicon.alphabet),
    none="No two of those words are one letter apart.",
)
def graph_longest(lexicon: Lexicon, request: GraphRequest) -> Results[Ladder]:
    """Find, for each length, the pairs of words whose shortest ladder is the longest."""
    return _by_length(_longest, lexicon, request)


def _by_length(
    find: Callable[[Lexicon, int, Budget], Iterable[T]], lexicon: Lexicon, request: GraphRequest
) -> Results[T]:
    every = (length for length in lexicon.lengths(MIN_LENGTH) if lexicon.allowed[length])
    lengths = every if request.length is None else [request.length]
    found = (each for length in lengths for each in find(lexicon, length, request.budget))
    return Results(found, request.limit, request.offset)


def _stats(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[GraphStats]:
    components = Rings(Course.of_length(lexicon, length).graph, False, budget.check).components()
    sizes, edges = [size for size, _, _ in components], sum(edges for _, edges, _ in components)
    yield GraphStats(length, sum(sizes), edges, len(sizes), max(sizes, default=0), sizes.count(1))


def _aloof(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[Aloof]:
    course = Course.of_length(lexicon, length)
    for size, _, node in Rings(course.graph, False, budget.check).components():
        if size == 1:
            yield Aloof(course.spelling(node))


def _longest(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[Ladder]:
    """A shortest ladder for each of the pairs of words that are farthest apart."""
    course = Course.of_length(lexicon, length)
    for start, end in Rings(course.graph, False, budget.check).farthest_pairs():
        yield course.ladder(next(course.shortest(start, end, None, budget)))
