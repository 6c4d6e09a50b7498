# cython: wraparound=True
"""The query for ladders. A *stop* is a word that a ladder must have: an end, or one to pass through."""

from collections.abc import Iterator
from itertools import pairwise
from typing import get_args

from wordindex.engine.ladders import detours
from wordindex.engine.ladders.detours import Route
from wordindex.errors import BadInput
from wordindex.games.ladder import Ladder
from wordindex.games.ladder.course import Course
from wordindex.games.ladder.moves import RESIZING, Move, backwards, can_resize
from wordindex.games.ladder.requests import LadderRequest
from wordindex.games.words.breaks import is_phrase, words_in
from wordindex.games.words.lookup import OR_UNLISTED, key_of, require, require_clean
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Adjusted, Jargon, Message, Named, Remedy
from wordindex.phrasing import counted
from wordindex.query.request import MIN_LENGTH
from wordindex.query.results import Results

_DETOURS = {"friendly": detours.cheapest_route, "depth-first": detours.depth_first_route}
_STEP_PRICE = 1 << 40  # above the cost of any route's words


def _avoided(lexicon: Lexicon, request: LadderRequest) -> tuple[str, ...]:
    """The words to keep out.

    Without phrases in scope "hot dog" is two words, but whoever avoids it has hotdog in mind too.
    """
    phrases = lexicon.rescoped(phrases=True)
    joined = (phrases.alphabet.key(typed) for typed in request.avoid if is_phrase(phrases, typed))
    return *words_in(lexicon, request.avoid), *("".join(phrases.alphabet.spell(key)) for key in joined)


class LadderSearch:
    """One request for ladders: checked when it is made, searched when it is asked."""

    def __init__(self, lexicon: Lexicon, start: str, end: str, request: LadderRequest) -> None:
        if request.via or request.avoid:
            request = request.as_a(LadderRequest, via=words_in(lexicon, request.via), avoid=_avoided(lexicon, request))
        self._lexicon, self._request = lexicon, request
        self._outsiders: dict[str, str] = {}  # the stops that are not in scope, with their spellings
        self._words: list[int] = []  # of each stop, or 0 for an outsider
        keys = [self._stop(start, True), *[self._stop(word, False) for word in request.via], self._stop(end, True)]
        if request.avoid or request.via or len(keys[0]) != len(keys[1]):
            self._check_stops(keys)
        self._course = course = self._course_through(keys)
        if request.avoid:
            self._course = course.without([course.node(lexicon.alphabet.key(word)) for word in request.avoid])
        first = course.graph.first
        self._stops = [self._words[n] - first if self._words[n] else course.node(keys[n]) for n in range(len(keys))]

    def first(self) -> Ladder | None:
        route = self._best(self._request.strategy, self._request.max_steps)
        return self._course.ladder(route) if route else None

    def results(self, every: bool) -> Results[Ladder]:
        """Every shortest ladder, or just the best."""
        request = self._request
        if every and request.strategy != "shortest":
            raise BadInput(
                Named("strategy", request.strategy), " finds one ladder. Drop it to list or count the shortest."
            )
        notes = [] if request.strategy == "shortest" else [f"A {request.strategy} ladder may not be the shortest."]

        def ladders() -> Iterator[Ladder]:
            route: Route = ()
            for route in self._every() if every else filter(None, [self._best(request.strategy, request.max_steps)]):
                yield self._course.ladder(route)
            if not route:
                notes[:] = [self._why_none()]

        def tally() -> Iterator[int]:
            count = self._course.shortest(self._stops[0], self._stops[-1], request.max_steps, request.budget).count()
            notes[:] = [] if count else [self._why_none()]
            yield count

        return Results(
            ladders(), request.limit, request.offset, tally=tally if every and not request.via else None, notes=notes
        )

    def _stop(self, typed: str, is_end: bool) -> str:
        """A stop's key. It may be rarer than the other rungs are allowed to be, and an end may be unlisted."""
        lexicon = self._lexicon
        key = key_of(lexicon, typed)
        word = lexicon.find(key)
        self._words.append(word)
        if not word:
            if is_end and self._request.unlisted:
                require_clean(lexicon.rescoped(clean=self._request.clean), typed)
                word = lexicon.words.find(key)
            else:
                word = require(
                    lexicon.rescoped(vocab="full", clean=self._request.clean, classroom=0),
                    typed,
                    OR_UNLISTED if is_end else "",
                )
            self._outsiders[key] = lexicon.records.spelling(word) if word else lexicon.alphabet.lower(typed.strip())
        return key

    def _check_stops(self, keys: list[str]) -> None:
        if clash := set(map(self._lexicon.alphabet.key, self._request.avoid)).intersection(keys):
            raise BadInput(
                f"{self._name(min(clash))} is both on the ladder and in ", Named("avoid"), ". Drop one of them."
            )
        if self._request.via and len(set(keys)) < len(keys):
            raise BadInput(
                "A ladder has no word twice, so each ", Named("via"), " must differ from the others and from the ends."
            )
        for one, other in pairwise(keys):
            if not can_resize(one, other, self._request.moves):
                raise BadInput(
                    f"{self._name(one)} and {self._name(other)} differ in length ({len(one)} and {len(other)}). "
                    "To add or drop letters, use ",
                    Remedy("moves", "substitute,insert,delete"),
                    ".",
                )

    def _course_through(self, keys: list[str]) -> Course:
        """The course for some stops. Limits on length bind only where moves can change it, and never a stop."""
        lexicon, request = self._lexicon, self._request
        if request.moves.isdisjoint(RESIZING):
            course = Course.of_length(lexicon, len(keys[0]), request.moves)
        else:
            lengths = lexicon.lengths(request.min_length or min(MIN_LENGTH, *map(len, keys)), request.max_length)
            course = Course.of_lengths(lexicon, lengths, request.moves, room_for=map(len, keys))
            self._outsiders.update({key: self._spelling(key) for key in keys if len(key) not in lengths})
        return course.admitting(self._outsiders) if self._outsiders else course

    def _leg(self, course: Course, start: int, end: int, strategy: str, max_steps: int | None) -> Route:
        shortest = next(course.shortest(start, end, max_steps, self._request.budget), ())
        if strategy == "shortest" or not shortest:
            return shortest
        return _DETOURS[strategy](course.graph, start, end, max_steps, self._request.budget.check)

    def _best(self, strategy: str, max_steps: int | None) -> Route:
        if not self._request.via:
            return self._leg(self._course, self._stops[0], self._stops[1], strategy, max_steps)
        # Legs that each keep to the most steps may break it together; the shortest are then the last hope.
        for each in dict.fromkeys((strategy, "shortest")):
            route = self._through(each, max_steps)
            if max_steps is None or len(route) - 1 <= max_steps:
                return route
        return ()

    def _through(self, strategy: str, max_steps: int | None) -> Route:
        def leg(start: int, end: int, banned: frozenset[int]) -> Route:
            return self._leg(self._course.without(banned), start, end, strategy, max_steps)

        def price(route: Route) -> int:
            for_steps = 0 if strategy == "friendly" else len(route) * _STEP_PRICE
            return sum([self._course.graph.cost(node) for node in route[1:]]) + for_steps

        return detours.route_through(self._stops, leg, price)

    def _every(self) -> Iterator[Route]:
        request, stops = self._request, self._stops
        if not request.via:
            return self._course.shortest(stops[0], stops[1], request.max_steps, request.budget)
        best = self._best("shortest", request.max_steps)
        return (
            detours.every_route_through(self._course.graph, stops, len(best) - 1, request.budget.check)
            if best
            else iter(())
        )

    def _why_none(self) -> Message:
        request, graph = self._request, self._course.graph
        if request.max_steps is not None and (route := self._best("shortest", None)):
            return Message(
                f"No ladder within {counted(request.max_steps, 'step')}: the shortest takes {len(route) - 1}. Raise ",
                Adjusted("max_steps", len(route) - 1),
                ".",
            )
        names = {stop: repr(self._course.spelling(stop)) for stop in self._stops}
        for stop in self._stops:
            if not (graph.neighbours(stop) or graph.neighbours(stop, True)):
                return self._no_ladder(
                    Message(names[stop], Jargon(" is aloof", " stands alone")), "; no word is one move from it"
                )
        for one, other in pairwise(self._stops):
            if self._course.shortest(one, other, None, request.budget).steps < 0:
                ends = f"{names[one]} and {names[other]}"
                if backwards(request.moves) != request.moves:
                    return self._no_ladder(f"those moves never lead from one to the other of {ends}")
                apart = Message(ends, Jargon(" are in separate components", " are not connected"))
                return self._no_ladder(apart, "; no chain of words joins them")
        ends = f"from {names[self._stops[0]]} to {names[self._stops[-1]]}"
        return Message(f"No ladder {ends} passes the ", Named("via"), " words in order without using a word twice.")

    def _no_ladder(self, cause: str, meaning: str = "") -> Message:
        request, vocab = self._request, self._lexicon.scope.vocab
        among = f" among {vocab} words" if vocab != "full" else ""
        heeded = Message(" once ", Named("avoid"), " is heeded") if request.avoid else ""
        more = [
            move for move in get_args(Move) if move != "anagram" or request.moves >= RESIZING or move in request.moves
        ]
        is_more = len(more) > len(request.moves)
        advice = Message(" More ", Adjusted("moves", ",".join(more)), " may find one.") if is_more else ""
        if among:
            advice = Message(" Try ", Remedy("vocab", "full"), ".")
        if request.moves & RESIZING and (request.min_length or request.max_length):
            among += " at those lengths"
            advice = Message(" Try without ", Named("max_length" if request.max_length else "min_length"), ".")
        return Message("No ladder: ", cause, among, heeded, f"{meaning}.", advice)

    def _spelling(self, key: str) -> str:
        return self._outsiders.get(key) or self._lexicon.records.spelling(self._lexicon.words.find(key))

    def _name(self, key: str) -> str:
        return repr(self._spelling(key))
