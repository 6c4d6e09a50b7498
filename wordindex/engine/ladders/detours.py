"""Routes that need not be the shortest: the cheapest, the first found, and those through given stops."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from wordindex.engine.ladders.graph import Graph
from wordindex.engine.ladders.rings import Rings

Route = tuple[int, ...]  # nodes; empty for none
Check = Callable[[], None]


def cheapest_route(graph: Graph, start: int, end: int, max_steps: int | None, check: Check) -> Route:
    """Dijkstra's search. Under a step limit, a dearer way to a node is still worth trying if it is shorter."""
    fewest: dict[int, int] = {}
    queue: list[tuple[int, int, Route]] = [(0, 0, (start,))]
    while queue:
        cost, steps, route = heappop(queue)
        here = route[steps]
        if here == end:
            return route
        if steps == max_steps or (here in fewest and (max_steps is None or fewest[here] <= steps)):
            continue
        check()
        fewest[here] = steps
        for node in graph.neighbours(here):
            if node not in fewest or (max_steps is not None and fewest[node] > steps + 1):
                heappush(queue, (cost + graph.cost(node), steps + 1, (*route, node)))
    return ()


def depth_first_route(graph: Graph, start: int, end: int, max_steps: int | None, check: Check) -> Route:
    """The first route found by always trying the node most like the end."""
    goal = graph.key(end)

    def promise(node: int) -> tuple[int, int, str]:
        key = graph.key(node)
        return differences(key, goal), graph.cost(node), key

    reached: dict[int, int] = {}
    route: list[int] = []
    stack = [(start, 0)]
    while stack:
        node, steps = stack.pop()
        # Under a step limit, a node that failed deep down may succeed when it is reached sooner.
        if node in reached and (max_steps is None or reached[node] <= steps):
            continue
        check()
        reached[node] = steps
        route[steps:] = [node]
        if node == end:
            return tuple(route)
        if steps != max_steps:
            stack += [(other, steps + 1) for other in sorted(graph.neighbours(node), key=promise, reverse=True)]
    return ()


def differences(one: str, other: str) -> int:
    """In how many places two keys differ."""
    return sum(map(str.__ne__, one, other)) + abs(len(one) - len(other))


def route_through(
    stops: Sequence[int], leg: Callable[[int, int, frozenset[int]], Route], price: Callable[[Route], int]
) -> Route:
    """The lowest-priced route through the stops in order, with no node twice.

    `leg` finds a route between two stops that avoids some nodes. When two legs want the same node, one
    of them must do without it: both possibilities are queued, and the cheapest plan is always tried next.
    """
    Plan = tuple[int, tuple[Route, ...], tuple[frozenset[int], ...]]

    def without(plan: Plan, number: int, node: int) -> list[Plan]:
        _, legs, bans = plan
        ban = bans[number] | {node}
        route = leg(stops[number], stops[number + 1], ban)
        legs = (*legs[:number], route, *legs[number + 1 :])
        return [(sum(map(price, legs)), legs, (*bans[:number], ban, *bans[number + 1 :]))] if route else []

    bans = tuple(frozenset(stops) - {one, other} for one, other in pairwise(stops))
    legs = tuple(leg(one, other, ban) for (one, other), ban in zip(pairwise(stops), bans, strict=True))
    queue: list[Plan] = [(sum(map(price, legs)), legs, bans)] if all(legs) else []
    tried = set()
    while queue:
        plan = heappop(queue)
        users: dict[int, list[int]] = {}
        for number, route in enumerate(plan[1]):
            for node in route[1:-1]:
                users.setdefault(node, []).append(number)
        ways_out = [without(plan, n[0], node) + without(plan, n[1], node) for node, n in users.items() if len(n) > 1]
        if not ways_out:
            return (stops[0], *(node for route in plan[1] for node in route[1:]))
        # Settle the hardest clash first: one with no way out ends this plan at once.
        for revised in min(ways_out, key=lambda plans: (len(plans), -min((p[0] for p in plans), default=0))):
            if revised[2] not in tried:
                tried.add(revised[2])
                heappush(queue, revised)
    return ()


def every_route_through(graph: Graph, stops: Sequence[int], steps: int, check: Check) -> Iterator[Route]:
    """Each route of so many steps through the stops in order, with no node twice."""
    to_stop = [Rings(graph, True, check) for _ in stops[1:]]
    for rings, stop in zip(to_stop, stops[1:], strict=True):
        rings.spread(stop)
    legs = [rings.steps(stop) or 0 for rings, stop in zip(to_stop, stops, strict=False)]
    stack: list[tuple[Route, int]] = [((stops[0],), 0)]
    while stack:
        check()
        route, leg = stack.pop()
        if leg == len(legs):
            yield route
            continue
        spare = steps - len(route) - sum(legs[leg + 1 :])
        for node in sorted(graph.neighbours(route[-1]), key=lambda n: (graph.cost(n), graph.key(n)), reverse=True):
            arrives, left = node == stops[leg + 1], to_stop[leg].steps(node)
            if left is not None and left <= spare and node not in route and (arrives or node not in stops):
                stack.append(((*route, node), leg + arrives))
