"""A quicker search for the shortest routes, for a process that is asked many.

It keeps, for each word, the words within three substitutions as one bitset. Two searches then know that they
have met while they are still six steps apart, and it is those last steps that would cost the most.
"""

from itertools import chain

from wordindex.bits import members, union
from wordindex.budget import Budget
from wordindex.memo import Memo
from wordindex.queries import routes
from wordindex.queries.moves import graph
from wordindex.store.lexicon import Lexicon

_REACH = 3
_SEARCHES_BEFORE = 100  # of one length: by then, making the bitsets is likely to pay
_MOST_WORDS = 16_000  # of one length: their bitsets take the square of this many bits


def leapers(lexicon: Lexicon) -> Memo[int, "Leaper"]:
    return Memo(lambda length: Leaper(lexicon, length))


class Leaper:
    def __init__(self, lexicon: Lexicon, length: int) -> None:
        self._graph = graph(lexicon)
        self._length = length
        self._due = _SEARCHES_BEFORE if lexicon.allowed[length].bit_count() <= _MOST_WORDS else -1
        self._keys: list[str] = []
        self._within: dict[str, int] = {}

    def shortest_rungs(self, start: str, end: str, max_steps: int | None, budget: Budget) -> list[set[str]]:
        """What `routes.shortest_rungs` would give on the lexicon's graph of substitutions."""
        edges, within = self._graph, self._within
        self._due -= 1
        if self._due == 0:
            self._prepare()
        if start not in within or end not in within or within[start] & within[end]:
            return routes.shortest_rungs(routes.Map(edges, edges), start, end, max_steps, budget)
        sides, around = ([{start}], [{end}]), [within[start], within[end]]
        while not (middle := around[0] & around[1]):
            budget.check()
            side = len(sides[0][-1]) > len(sides[1][-1])
            ring = set().union(*map(edges.__getitem__, sides[side][-1])).difference(*sides[side][-2:])
            if not ring:
                return []
            sides[side].append(ring)
            around[side] = union(map(within.__getitem__, ring))
        if max_steps is not None and len(sides[0]) + len(sides[1]) - 2 + 2 * _REACH > max_steps:
            return []
        meeting = {self._keys[place] for place in members(middle)}
        beside = set().union(*map(edges.__getitem__, meeting))
        halves = []
        for *before, ring in sides:
            ring = {key for key in ring if within[key] & middle}
            next_ = {key for key in set().union(*map(edges.__getitem__, ring)) if not beside.isdisjoint(edges[key])}
            halves.append(
                [
                    *before,
                    ring,
                    next_,
                    beside.intersection(chain.from_iterable(map(edges.__getitem__, next_))),
                ]
            )
        near, far = halves
        return [*routes.trimmed(edges, near[:-2]), *near[-2:], meeting, *reversed(far)]

    def _prepare(self) -> None:
        edges = self._graph
        # The best-connected words take the lowest bits, which keeps most of the integers short.
        keys = sorted(filter(edges.__getitem__, edges.load(self._length)), key=lambda key: -len(edges[key]))
        within = {key: 1 << place for place, key in enumerate(keys)}
        for _ in range(_REACH):
            within = {key: within[key] | union(map(within.__getitem__, edges[key])) for key in keys}
        self._keys, self._within = keys, within
