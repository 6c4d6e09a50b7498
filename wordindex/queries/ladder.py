"""Word ladders: from one word to another, a move at a time, with a word on every rung."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.options import MIN_LENGTH, LadderOptions, budget_of, split
from wordindex.queries import routes
from wordindex.queries.leaps import leapers
from wordindex.queries.lookup import require
from wordindex.queries.moves import (
    SUBSTITUTE,
    amended,
    backwards,
    can_resize,
    changed,
    costs,
    graph,
    parse_moves,
)
from wordindex.queries.routes import Map, Route
from wordindex.results import Results
from wordindex.store.lexicon import Lexicon


class Ladder(NamedTuple):
    words: tuple[str, ...]
    keys: Route

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def changes(self) -> tuple[tuple[int, ...], ...]:
        """For each rung, the places of the letters that its step put there."""
        return ((), *(changed(before, after) for before, after in pairwise(self.keys)))


def ladder_of(lexicon: Lexicon, route: Route) -> Ladder:
    """The ladder along a route of listed words."""
    return Ladder(tuple(map(lexicon.library.spellings.__getitem__, route)), route)


class LadderSearch:
    """One request for ladders: checked when it is made, searched when it is asked."""

    def __init__(self, lexicon: Lexicon, start: str, end: str, options: LadderOptions) -> None:
        self._lexicon = lexicon
        self._budget = budget_of(options)
        self._moves = parse_moves(options.get("moves"))
        self._strategy = options.get("strategy", "shortest")
        self._max_steps = options.get("max_steps")
        self._limit = options.get("limit")
        self._plain = graph(lexicon)
        self._costs = costs(lexicon)
        self._guests: dict[str, str] = {}  # the stops from outside the lexicon, with their spellings
        self._start = self._stop(start, options.get("unlisted", False))
        self._end = self._stop(end, options.get("unlisted", False))
        self._via = [self._stop(word, None) for word in split(options["via"])] if "via" in options else []
        self._avoid = frozenset(map(lexicon.alphabet.key, split(options["avoid"])) if "avoid" in options else ())
        self._stops = (self._start, *self._via, self._end)
        self._lengths = None
        if self._moves is not SUBSTITUTE:
            shortest = options.get("min_length", min(MIN_LENGTH, *map(len, self._stops)))
            self._lengths = lexicon.lengths(shortest, options.get("max_length"))
        if self._via or self._avoid or len(self._start) != len(self._end):
            self._check_stops()
        self._map = self._map_without(self._avoid)

    def first(self) -> Ladder | None:
        route = self._best()
        return self._ladder(route) if route else None

    def results(self, every: bool) -> Results[Ladder]:
        """Every shortest ladder, or just the best."""
        if every and self._strategy != "shortest":
            raise BadInput(f"--strategy {self._strategy} finds one ladder. Drop it to list or count the shortest.")
        notes = []
        if self._strategy != "shortest":
            notes.append(f"A {self._strategy} ladder may not be the shortest.")

        def ladders() -> Iterator[Ladder]:
            route: Route = ()
            for route in self._every() if every else filter(None, [self._best()]):
                yield self._ladder(route)
            if not route:
                notes[:] = [self._why_none()]

        def tally() -> Iterator[int]:
            rungs = self._rungs(self._map, self._start, self._end)
            if not rungs:
                notes.append(self._why_none())
            yield routes.count_routes(self._map.onward, rungs)

        return Results(ladders(), self._limit, tally=tally if every and not self._via else None, notes=notes)

    def _stop(self, typed: str, unlisted: bool | None) -> str:
        """The key of a word that the ladder must have. It may be rarer than --vocab allows the others to be."""
        lexicon = self._lexicon
        key = lexicon.alphabet.key(typed)
        if word := lexicon.find(key):
            return word.key
        if unlisted:
            word = lexicon.library.find(key)
            self._guests[key] = word.spelling if word else lexicon.alphabet.lower(typed.strip())
        else:
            remedy = "" if unlisted is None else "To use it anyway, pass --unlisted."
            self._guests[key] = require(lexicon.but(vocab="full", classroom=False), typed, remedy).spelling
        return key

    def _check_stops(self) -> None:
        if clash := self._avoid.intersection(self._stops):
            raise BadInput(f"{self._name(min(clash))} is both on the ladder and in --avoid. Drop one of them.")
        if self._via and len(set(self._stops)) < len(self._stops):
            raise BadInput("A ladder has no word twice, so each --via must differ from the others and from the ends.")
        for one, other in pairwise(self._stops):
            if not can_resize(one, other, self._moves):
                raise BadInput(
                    f"{self._name(one)} and {self._name(other)} differ in length ({len(one)} and {len(other)}). "
                    "To add or drop letters, use --moves substitute,insert,delete."
                )

    def _map_without(self, banned: frozenset[str]) -> Map:
        lexicon, moves, back = self._lexicon, self._moves, backwards(self._moves)
        if not (banned or self._guests or self._lengths is not None):
            return Map(self._plain, self._plain)

        def wanted(key: str) -> bool:
            return key not in banned and (self._lengths is None or len(key) in self._lengths or key in self._stops)

        onward = amended(lexicon, moves, self._guests, wanted)
        return Map(onward, onward if back == moves else amended(lexicon, back, self._guests, wanted))

    def _apart(self, start: str, end: str) -> bool:
        """Whether the stored components rule a ladder out."""
        if self._moves != SUBSTITUTE or self._guests:
            return False
        one, other = self._lexicon.library.find(start), self._lexicon.library.find(end)
        return not (one and other and one.component == other.component)

    def _rungs(self, map_: Map, start: str, end: str) -> list[set[str]]:
        if self._apart(start, end):
            return []
        if map_.onward is self._plain:
            return self._lexicon.kept(leapers)[len(start)].shortest_rungs(start, end, self._max_steps, self._budget)
        return routes.shortest_rungs(map_, start, end, self._max_steps, self._budget)

    def _leg(self, strategy: str, map_: Map, start: str, end: str) -> Route:
        rungs = self._rungs(map_, start, end)
        if not rungs:
            return ()
        if strategy == "shortest" and not self._lexicon.library.ranked:
            return routes.first_route(map_.onward, rungs)
        if strategy == "shortest":
            return routes.best_route(map_.onward, rungs, self._costs)
        search = routes.cheapest_route if strategy == "friendly" else routes.depth_first_route
        return search(map_.onward, start, end, self._costs, self._max_steps, self._budget)

    def _best(self) -> Route:
        if not self._via:
            return self._leg(self._strategy, self._map, self._start, self._end)
        # Legs that each keep to --max-steps may break it together; the shortest are then the last hope.
        for strategy in dict.fromkeys((self._strategy, "shortest")):
            route = self._through(strategy)
            if self._max_steps is None or len(route) - 1 <= self._max_steps:
                return route
        return ()

    def _through(self, strategy: str) -> Route:
        def leg(start: str, end: str, banned: frozenset[str]) -> Route:
            return self._leg(strategy, self._map_without(self._avoid | banned), start, end)

        def price(route: Route) -> int:
            cost = sum(self._costs[key] for key in route[1:])
            return cost if strategy == "friendly" else (len(route) << 32) + cost

        return routes.route_through(self._stops, leg, price)

    def _every(self) -> Iterator[Route]:
        if self._via:
            if best := self._best():
                yield from routes.every_route_through(self._map, self._stops, len(best) - 1, self._costs, self._budget)
        elif rungs := self._rungs(self._map, self._start, self._end):
            yield from routes.every_route(self._map.onward, rungs, self._costs, self._budget)

    def _why_none(self) -> str:
        start, end = self._name(self._start), self._name(self._end)
        limit, self._max_steps, self._strategy = self._max_steps, None, "shortest"
        if limit is not None and (route := self._best()):
            return f"No ladder within {limit} steps: the shortest takes {len(route) - 1}. Raise --max-steps."
        vocab = self._lexicon.scope.vocab
        among = f" among {vocab} words" * (vocab != "full") + " once --avoid is heeded" * bool(self._avoid)
        remedy = "Try --vocab full." if vocab != "full" else "More --moves may find one."
        for stop in self._stops:
            if not (self._map.onward[stop] or self._map.back[stop]):
                return f"No ladder: {self._name(stop)} is aloof{among}; no word is one move from it. {remedy}"
        for one, other in pairwise(self._stops):
            if not self._rungs(self._map, one, other):
                ends = f"{self._name(one)} and {self._name(other)}"
                if backwards(self._moves) != self._moves:
                    return f"No ladder: those moves never lead from one to the other of {ends}{among}. {remedy}"
                return f"No ladder: {ends} are in separate components{among}; no chain of words joins them. {remedy}"
        return f"No ladder from {start} to {end} passes the --via words in order without using a word twice."

    def _name(self, key: str) -> str:
        return repr(self._guests.get(key) or self._lexicon.library.spellings[key])

    def _ladder(self, route: Route) -> Ladder:
        if not self._guests:
            return ladder_of(self._lexicon, route)
        return Ladder(tuple(self._guests.get(key) or self._lexicon.library.spellings[key] for key in route), route)
