"""The shape of the graph of one-letter substitutions, a word length at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from wordindex.budget import Budget
from wordindex.engine.rings import Rings
from wordindex.lexicon.lexicon import Lexicon
from wordindex.queries.ladder import Ladder
from wordindex.queries.ladder.course import Course


class GraphStats(NamedTuple):
    length: int
    words: int
    edges: int
    components: int  # an aloof word is a component of one
    largest: int
    aloof: int


class Aloof(NamedTuple):
    word: str


def stats(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[GraphStats]:
    components = Rings(Course.of_length(lexicon, length).graph, False, budget.check).components()
    sizes, edges = [size for size, _, _ in components], sum(edges for _, edges, _ in components)
    yield GraphStats(length, sum(sizes), edges, len(sizes), max(sizes, default=0), sizes.count(1))


def aloof(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[Aloof]:
    course = Course.of_length(lexicon, length)
    for size, _, node in Rings(course.graph, False, budget.check).components():
        if size == 1:
            yield Aloof(course.spelling(node))


def longest(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[Ladder]:
    """A shortest ladder for each of the pairs of words that are farthest apart."""
    course = Course.of_length(lexicon, length)
    for start, end in Rings(course.graph, False, budget.check).farthest_pairs():
        yield course.ladder(next(course.shortest(start, end, None, budget)))
