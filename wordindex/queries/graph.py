"""The shape of the graph of one-letter substitutions, a word length at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from wordindex.budget import Budget
from wordindex.queries import routes
from wordindex.queries.ladder import Ladder, ladder_of
from wordindex.queries.moves import Graph, costs, graph
from wordindex.store.lexicon import Lexicon


class GraphStats(NamedTuple):
    length: int
    words: int
    edges: int
    components: int  # an aloof word is a component of one
    largest: int
    aloof: int


class Aloof(NamedTuple):
    word: str


def stats(lexicon: Lexicon, length: int, budget: Budget) -> GraphStats:
    edges = graph(lexicon)
    keys = edges.load(length)
    sizes = [len(component) for component in components(edges, keys, budget)]
    degrees = sum(len(edges[key]) for key in keys)
    return GraphStats(length, len(keys), degrees // 2, len(sizes), max(sizes, default=0), sizes.count(1))


def aloof(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[Aloof]:
    budget.check()
    edges = graph(lexicon)
    return (Aloof(lexicon.library.spellings[key]) for key in edges.load(length) if not edges[key])


def longest(lexicon: Lexicon, length: int, budget: Budget) -> Iterator[Ladder]:
    """A shortest ladder for each of the pairs of words that are farthest apart."""
    edges = graph(lexicon)
    steps = 1
    pairs: set[tuple[str, str]] = set()
    for component in sorted(components(edges, edges.load(length), budget), key=len, reverse=True):
        if len(component) <= steps:
            break
        steps = _farthest_pairs(edges, component, steps, pairs, budget)
    for start, end in sorted(pairs):
        rungs = routes.shortest_rungs(routes.Map(edges, edges), start, end, None, budget)
        yield ladder_of(lexicon, routes.best_route(edges, rungs, costs(lexicon)))


def components(edges: Graph, keys: list[str], budget: Budget) -> Iterator[set[str]]:
    seen: set[str] = set()
    for key in keys:
        if key not in seen:
            component = set().union(*routes.rings(edges, [key], budget)) if edges[key] else {key}
            seen |= component
            yield component


def _farthest_pairs(edges: Graph, component: set[str], steps: int, pairs: set[tuple[str, str]], budget: Budget) -> int:
    """Bring the record `steps`, and the `pairs` that hold it, up to date with one component.

    Two words are no farther apart than their distances from a centre add up to. So search from the
    words farthest from the centre, ring by ring, until those left are too near it to equal the record.
    """
    rings = list(routes.rings(edges, [max(sorted(component), key=lambda key: len(edges[key]))], budget))
    for depth in range(len(rings) - 1, -1, -1):
        if 2 * depth < steps:
            break
        for start in sorted(rings[depth]):
            reach = list(routes.rings(edges, [start], budget))
            if len(reach) - 1 > steps:
                steps = len(reach) - 1
                pairs.clear()
            if len(reach) - 1 == steps:
                pairs.update((min(start, end), max(start, end)) for end in reach[-1])
    return steps
