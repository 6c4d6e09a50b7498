"""The query for equations."""

import sys
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import groupby, takewhile
from operator import attrgetter
from typing import Annotated, NamedTuple

from wordindex.engine.equations import Piece, Solver, Step, spelt
from wordindex.engine.patterns import ANY, STAR, Pattern, fits
from wordindex.games import SOLVING
from wordindex.games.words.equation.notation import Bindings, Equation, Part
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import cached_property
from wordindex.phrasing import marked
from wordindex.query.declaration import Columns, query
from wordindex.query.fields import Argument
from wordindex.query.request import Lengths, Paged, Scoped
from wordindex.query.results import Results
from wordindex.store.format import OFFENSIVE
from wordindex.terminal import draw

_BYTES_A_WORD = 150


class Solution(NamedTuple):
    words: tuple[str, ...]  # one for each pattern
    offensive: bool = False


class EquationRequest(Lengths, Scoped, Paged):
    text: Annotated[str, Argument("Patterns and conditions, with ; between them.")]


class _Words:
    """The words in scope, the best known first, and the ways to find those that have some letters."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, words = lexicon, lexicon.words
        ids = lexicon.masks[lexicon.lengths(1)].members()
        rarities = [words.rarity(word) + 1000 * (words.flags(word) & OFFENSIVE) for word in ids]
        self.ids = [ids[place] for place in sorted(range(len(ids)), key=rarities.__getitem__)]
        self.keys = [words.key(word) for word in self.ids]
        self.ranks = dict(zip(self.keys, range(len(ids)), strict=True))

    def beginning(self, letters: str) -> list[str]:
        return _beginning(self._forwards, letters)

    def ending(self, letters: str) -> list[str]:
        return [key[::-1] for key in _beginning(self._backwards, letters[::-1])]

    def having(self, letters: str) -> Iterable[str]:
        found, place = [], self._text.find(letters)
        while place >= 0:
            stop = self._text.index("\n", place)
            found.append(self._text[self._text.rfind("\n", 0, place) + 1 : stop])
            place = self._text.find(letters, stop)
        return found

    @cached_property
    def _forwards(self) -> list[str]:
        return sorted(self.keys)

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted(key[::-1] for key in self.keys)

    @cached_property
    def _text(self) -> str:
        return "\n".join(self.keys) + "\n"


def _beginning(keys: list[str], letters: str) -> list[str]:
    return keys[bisect_left(keys, letters) : bisect_left(keys, letters + chr(sys.maxunicode))]


@query(
    group=SOLVING,
    example="equation 'AB;BA;|A|=3;|B|>2' --limit 10",
    columns=Columns(["words"], attrgetter("words")),
    view=lambda _lexicon, _request, found: draw.lines(
        [marked(" · ".join(each.words), each.offensive)] for each in found
    ),
    screenful=lambda _: 40,
    none="No words solve that.",
)
def equation(lexicon: Lexicon, request: EquationRequest) -> Results[Solution]:
    """Find words that share runs of letters, in Qat's notation, the best known first.

    A capital is a run of letters that is the same in every pattern. ~A is A backwards, and / before a pattern mixes
    its letters. |A|=3 gives a length, and !=AB makes two differ. So A;~A finds reversals, AB;A;B charades, and
    ABC;AC;B one word inside another.
    """
    parsed = Equation(request.text, lexicon.alphabet)
    request.budget.check()
    if _Words not in lexicon.prepared:
        lexicon.prepared[_Words] = _Words(lexicon)
        lexicon.library.charge(_BYTES_A_WORD * len(lexicon.prepared[_Words].keys))
    return Results(_solutions(lexicon.prepared[_Words], parsed, request), request.limit, request.offset)


def _solutions(words: _Words, parsed: Equation, request: EquationRequest) -> Iterator[Solution]:
    """By the rank of their least known word. Each is held until the first pattern has had all before that."""
    order, known, steps = _order_of(parsed.parts), set[int](), []
    for part in map(parsed.parts.__getitem__, order):
        lengths = range(
            max(part.lengths.start, request.min_length),
            min(part.lengths.stop, (request.max_length or part.lengths.stop) + 1),
        )
        steps.append((part, lengths, _candidates(words, part, set(known), request.budget.check)))
        known |= part.variables()
    _, _, firsts = steps[0]
    engine_steps = [Step(part.pieces, lengths, found, part.is_mixed or not found) for part, lengths, found in steps]
    solver = Solver(engine_steps, parsed.lengths, words.ranks, _accepts(parsed), request.budget.check)
    places, held = [order.index(number) for number in range(len(order))], list[tuple[int, int, tuple[int, ...]]]()

    def released(rank: int) -> Iterator[Solution]:
        while held and held[0][0] <= rank:
            ids = [words.ids[each] for each in map(heappop(held)[2].__getitem__, places)]
            is_offensive = any(words.lexicon.words.flags(word) & OFFENSIVE for word in ids)
            yield Solution(tuple(words.lexicon.spellings(word)[0] for word in ids), is_offensive)

    tried = firsts([]) if firsts else words.ranks.keys() & {spelt(steps[0][0].pieces, [])}
    for key in tried if tried is words.keys else sorted(tried, key=words.ranks.__getitem__):
        for ranks in solver.solutions(key):
            heappush(held, (max(ranks), sum(ranks), ranks))
        if held:
            request.budget.check()
            yield from released(words.ranks[key])
    yield from released(len(words.keys))


def _order_of(parts: list[Part]) -> list[int]:
    """First the part that binds the most, and then each time the one that has the least left open."""
    order, known = list[int](), set[int]()

    def openness(number: int) -> tuple[int, ...]:
        part = parts[number]
        unbound, letters = part.variables() - known, sum(len(piece.letters) == 1 for piece in part.pieces)
        if part.is_mixed and unbound:
            return (2,)
        if not order:
            return 0, -len(unbound), -letters
        return (
            0,
            known.isdisjoint(part.variables()),
            not all(_is_known(piece, known) for piece in part.pieces),
            len(unbound),
            -letters,
        )

    while len(order) < len(parts):
        order.append(min((number for number in range(len(parts)) if number not in order), key=openness))
        known |= parts[order[-1]].variables()
    return order


def _is_known(piece: Piece, known: set[int]) -> bool:
    return piece.variable in known or len(piece.letters) == 1


def _candidates(
    words: _Words, part: Part, known: set[int], check: Callable[[], None]
) -> Callable[[Bindings], Iterable[str]] | None:
    """How to find the words that a part might be, once some variables are known. None if all of its letters are."""
    fixed = [piece for piece in part.pieces if _is_known(piece, known)]
    if part.is_mixed:
        return lambda bound: _mixed(
            words, spelt(fixed, bound), [each for each in part.pieces if each not in fixed], check
        )
    if len(fixed) == len(part.pieces):
        return None
    start, end = (list(takewhile(fixed.__contains__, pieces)) for pieces in (part.pieces, reversed(part.pieces)))
    if start or end:
        end.reverse()
        return lambda bound: (
            words.beginning(spelt(start, bound))
            if len(spelt(start, bound)) >= len(spelt(end, bound))
            else words.ending(spelt(end, bound))
        )
    runs = [list(run) for is_fixed, run in groupby(part.pieces, fixed.__contains__) if is_fixed]
    if runs:
        return lambda bound: words.having(max((spelt(run, bound) for run in runs), key=len))
    return lambda _: words.keys


def _mixed(words: _Words, letters: str, others: list[Piece], check: Callable[[], None]) -> Iterator[str]:
    """The words that have some letters in any order, and one for each of the other pieces, or any number for a star."""
    lexicon, singles = words.lexicon, [piece.letters for piece in others if not piece.is_star]
    size = len(letters) + len(singles)
    lengths = lexicon.lengths(max(size, 1), size if len(singles) == len(others) else None)
    if lengths:
        found = lexicon.made_from(letters, lengths.stop - 1 - len(letters), lengths, lexicon.masks[lengths], check)
        for key in (lexicon.words.key(word) for word in found.ids()):
            rest = Counter(key) - Counter(letters)
            if rest.total() == len(key) - len(letters) and _can_take(list(filter(None, singles)), rest):
                yield key


def _can_take(sets: list[str], letters: Counter[str]) -> bool:
    """Whether each of some sets can have one of some letters to itself."""
    return not sets or any(_can_take(sets[1:], letters - Counter(each)) for each in letters if each in sets[0])


def _accepts(parsed: Equation) -> Callable[[Bindings], bool] | None:
    tests = list(parsed.tests)
    for variable, shape in parsed.shapes:
        tests.append(
            partial(
                _has_shape,
                variable,
                [STAR if each.is_star else frozenset(each.letters) or ANY for each in shape.pieces],
            )
        )
    return (lambda bound: all(test(bound) for test in tests)) if tests else None


def _has_shape(variable: int, tokens: Pattern, bound: Bindings) -> bool:
    return fits(tokens, bound[variable], lambda: None)
