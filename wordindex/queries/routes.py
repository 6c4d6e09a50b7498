"""Searches for routes through a graph of keys. They know nothing of words but what each costs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import chain, pairwise
from typing import NamedTuple

from wordindex.budget import Budget
from wordindex.queries.moves import Graph, differences

Route = tuple[str, ...]
Costs = Mapping[str, int]


class Map(NamedTuple):
    """A graph both ways: inserting a letter going on is deleting one going back."""

    onward: Graph
    back: Graph


def rings(graph: Graph, sources: Iterable[str], budget: Budget) -> Iterator[set[str]]:
    """The keys at each distance from the sources, starting with the sources."""
    ring = set(sources)
    seen = set(ring)
    while ring:
        yield ring
        budget.check()
        ring = set().union(*map(graph.__getitem__, ring)) - seen
        seen |= ring


def distances(graph: Graph, source: str, budget: Budget) -> dict[str, int]:
    return {key: steps for steps, ring in enumerate(rings(graph, [source], budget)) for key in ring}


def shortest_rungs(map_: Map, start: str, end: str, max_steps: int | None, budget: Budget) -> list[set[str]]:
    """For each rung, a set of keys such that any way through the sets in order is a shortest route; or none.

    Two searches grow towards each other, the smaller first. Every key that the far one reached leads to the
    end, but the near one's keys must be trimmed to those that lead to the meeting.
    """
    near, far = [{start}], [{end}]
    onward, back = map_.onward.__getitem__, map_.back.__getitem__
    two_way = map_.onward is map_.back
    meeting = near[0] & far[0]
    while not meeting:
        budget.check()
        if len(near) + len(far) - 2 == max_steps:
            return []
        grown, other, step = (near, far[-1], onward) if len(near[-1]) <= len(far[-1]) else (far, near[-1], back)
        ring = set().union(*map(step, grown[-1]))
        if not (meeting := ring & other):
            # Where every move can be undone, only the last two rings can be reached again.
            ring.difference_update(*(grown[-2:] if two_way else grown))
            if not ring:
                return []
        grown.append(ring)
    return trimmed(map_.back, [*near[:-1], meeting]) + far[-2::-1]


def trimmed(back: Graph, rings: list[set[str]]) -> list[set[str]]:
    """Successive rings, less the keys that do not lead to the last."""
    kept = rings[-1:]
    for ring in rings[-2::-1]:
        kept.append(ring if len(ring) == 1 else ring.intersection(chain.from_iterable(map(back.__getitem__, kept[-1]))))
    return kept[::-1]


def first_route(graph: Graph, rungs: list[set[str]]) -> Route:
    """The first way through the rungs in key order: the best, where every key costs the same."""
    route = [*rungs[0]]
    for rung in rungs[1:]:
        route.append(min(rung if len(rung) == 1 else rung.intersection(graph[route[-1]])))
    return tuple(route)


def best_route(graph: Graph, rungs: list[set[str]], costs: Costs) -> Route:
    """The cheapest way through the rungs, and the first in key order among equals."""
    ways = [(0, tuple(rungs[0]))]
    for rung in rungs[1:]:
        extended = {}
        for cost, route in ways:
            for key in rung.intersection(graph[route[-1]]):
                if key not in extended:
                    extended[key] = cost + costs[key], (*route, key)
        ways = sorted(extended.values())
    return ways[0][1]


def every_route(graph: Graph, rungs: list[set[str]], costs: Costs, budget: Budget) -> Iterator[Route]:
    """Each way through the rungs, turning first towards the cheapest remainder: so `best_route` comes first."""
    choices: dict[str, list[str]] = {}
    used = rungs[0]
    for rung in rungs[1:]:
        choices |= {key: list(rung.intersection(graph[key])) for key in used}
        used = set().union(*map(choices.__getitem__, used))
    remainder = {key: (0, key) for key in used}
    for key, following in reversed(choices.items()):
        following.sort(key=remainder.__getitem__, reverse=True)
        remainder[key] = costs[key] + remainder[following[-1]][0], key
    stack: list[Route] = [tuple(rungs[0])]
    while stack:
        route = stack.pop()
        if route[-1] in choices:
            stack += [(*route, key) for key in choices[route[-1]]]
        else:
            budget.check()
            yield route


def count_routes(graph: Graph, rungs: list[set[str]]) -> int:
    ways = Counter(rungs[0] if rungs else ())
    for rung in rungs[1:]:
        before, ways = ways, Counter()
        for key, count in before.items():
            ways.update(dict.fromkeys(rung.intersection(graph[key]), count))
    return ways.total()


def cheapest_route(graph: Graph, start: str, end: str, costs: Costs, max_steps: int | None, budget: Budget) -> Route:
    """Dijkstra's search. Under a step limit, a dearer way to a key is still worth trying if it is shorter."""
    fewest: dict[str, int] = {}
    queue: list[tuple[int, int, Route]] = [(0, 0, (start,))]
    while queue:
        cost, steps, route = heappop(queue)
        if route[-1] == end:
            return route
        if steps == max_steps or (route[-1] in fewest and (max_steps is None or fewest[route[-1]] <= steps)):
            continue
        budget.check()
        fewest[route[-1]] = steps
        for key in graph[route[-1]]:
            if key not in fewest or (max_steps is not None and fewest[key] > steps + 1):
                heappush(queue, (cost + costs[key], steps + 1, (*route, key)))
    return ()


def depth_first_route(graph: Graph, start: str, end: str, costs: Costs, max_steps: int | None, budget: Budget) -> Route:
    """The first route found by always trying the key most like the end."""
    reached: dict[str, int] = {}
    route: list[str] = []
    stack = [(start, 0)]
    while stack:
        key, steps = stack.pop()
        # Under a step limit, a key that failed deep down may succeed when it is reached sooner.
        if key in reached and (max_steps is None or reached[key] <= steps):
            continue
        budget.check()
        reached[key] = steps
        route[steps:] = [key]
        if key == end:
            return tuple(route)
        if steps != max_steps:
            nearest_last = sorted(graph[key], key=lambda k: (differences(k, end), costs[k], k), reverse=True)
            stack += [(other, steps + 1) for other in nearest_last]
    return ()


def route_through(
    stops: Sequence[str], leg: Callable[[str, str, frozenset[str]], Route], price: Callable[[Route], int]
) -> Route:
    """The lowest-priced route through the stops in order, with no key twice.

    `leg` finds a route between two stops that avoids some keys. When two legs want the same key, one
    of them must do without it: both possibilities are queued, and the cheapest plan is always tried next.
    """
    Plan = tuple[int, tuple[Route, ...], tuple[frozenset[str], ...]]

    def without(plan: Plan, number: int, key: str) -> list[Plan]:
        _, legs, bans = plan
        ban = bans[number] | {key}
        route = leg(stops[number], stops[number + 1], ban)
        legs = (*legs[:number], route, *legs[number + 1 :])
        return [(sum(map(price, legs)), legs, (*bans[:number], ban, *bans[number + 1 :]))] if route else []

    bans = tuple(frozenset(stops) - {one, other} for one, other in pairwise(stops))
    legs = tuple(leg(one, other, ban) for (one, other), ban in zip(pairwise(stops), bans, strict=True))
    queue: list[Plan] = [(sum(map(price, legs)), legs, bans)] if all(legs) else []
    tried = set()
    while queue:
        plan = heappop(queue)
        users: dict[str, list[int]] = {}
        for number, route in enumerate(plan[1]):
            for key in route[1:-1]:
                users.setdefault(key, []).append(number)
        ways_out = [without(plan, n[0], key) + without(plan, n[1], key) for key, n in users.items() if len(n) > 1]
        if not ways_out:
            return (stops[0], *(key for route in plan[1] for key in route[1:]))
        # Settle the hardest clash first: one with no way out ends this plan at once.
        for revised in min(ways_out, key=lambda plans: (len(plans), -min((p[0] for p in plans), default=0))):
            if revised[2] not in tried:
                tried.add(revised[2])
                heappush(queue, revised)
    return ()


def every_route_through(map_: Map, stops: Sequence[str], steps: int, costs: Costs, budget: Budget) -> Iterator[Route]:
    """Each route of so many steps through the stops in order, with no key twice."""
    to_stop = [distances(map_.back, stop, budget) for stop in stops[1:]]
    beyond = [sum(to_stop[n][stops[n]] for n in range(leg + 1, len(to_stop))) for leg in range(len(to_stop))]
    stack: list[tuple[Route, int]] = [((stops[0],), 0)]
    while stack:
        budget.check()
        route, leg = stack.pop()
        if leg == len(to_stop):
            yield route
            continue
        for key in sorted(map_.onward[route[-1]], key=lambda k: (costs[k], k), reverse=True):
            arrives = key == stops[leg + 1]
            in_time = len(route) + to_stop[leg].get(key, steps) + beyond[leg] <= steps
            if in_time and key not in route and (arrives or key not in stops):
                stack.append(((*route, key), leg + arrives))
