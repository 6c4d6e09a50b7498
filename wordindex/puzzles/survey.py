"""Every pair of words that makes a fair puzzle, found for many starts at once.

Each start is a bit. A breadth-first search then carries, for each word, the set of starts that have
just reached it, so one pass over the edges takes every start a step further.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordindex.bits import members
from wordindex.budget import Budget
from wordindex.options import Difficulty
from wordindex.puzzles.puzzle import difficulty, tiers
from wordindex.queries.moves import Graph, differences, graph
from wordindex.store.lexicon import Lexicon

Ring = dict[str, int]  # key -> the starts that are exactly so many steps from it


class Pairing(NamedTuple):
    start: str
    end: str
    steps: int
    difficulty: Difficulty


class Step(NamedTuple):
    """The search after so many steps."""

    steps: int
    starts: Sequence[str]
    twice: Ring  # reached by more than one shortest ladder
    by_tier: list[Ring]  # reached by a shortest ladder in the words of each vocab

    def pairings(self) -> Iterator[Pairing]:
        for end, starts in self.by_tier[-1].items():
            twice, tier_bits = self.twice.get(end, 0), [ring.get(end, 0) for ring in self.by_tier]
            for place in members(starts):
                start = self.starts[place]
                rarest = sum(not bits >> place & 1 for bits in tier_bits)
                detour = self.steps - differences(start, end)
                yield Pairing(start, end, self.steps, difficulty(detour, not twice >> place & 1, rarest))


def survey(familiar: Lexicon, starts: Sequence[str], budget: Budget) -> Iterator[Step]:
    """Step by step, the familiar words to which a ladder of familiar words is as short as any there is."""
    whole = graph(familiar.but(vocab="full", dictionary=None, classroom=False))
    ring = {start: 1 << place for place, start in enumerate(starts)}
    seen, twice = dict(ring), Ring()
    lexicons = tiers(familiar)
    by_tier = [{key: bits for key, bits in ring.items() if tier.find(key)} for tier in lexicons]
    steps = 0
    while by_tier[-1]:
        budget.check()
        reached, again = _spread(whole, ring, twice, budget)
        ring = {key: fresh for key, bits in reached.items() if (fresh := bits & ~seen.get(key, 0))}
        twice = {key: bits for key, fresh in ring.items() if (bits := again.get(key, 0) & fresh)}
        for key, bits in ring.items():
            seen[key] = seen.get(key, 0) | bits
        by_tier = [
            {
                key: both
                for key, bits in _spread(graph(tier), own, {}, budget)[0].items()
                if (both := bits & ring.get(key, 0))
            }
            for tier, own in zip(lexicons, by_tier, strict=True)
        ]
        steps += 1
        yield Step(steps, starts, twice, by_tier)


def _spread(edges: Graph, ring: Ring, twice: Ring, budget: Budget) -> tuple[Ring, Ring]:
    """Who reaches each neighbour of the ring, and who does so in more than one way."""
    reached, again = Ring(), Ring()
    for key, bits in ring.items():
        budget.check()
        doubled = twice.get(key, 0)
        for other in edges[key]:
            before = reached.get(other, 0)
            reached[other] = before | bits
            if both := before & bits | doubled:
                again[other] = again.get(other, 0) | both
    return reached, again
