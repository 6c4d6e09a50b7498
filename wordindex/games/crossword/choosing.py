"""Choosing one good fill of a grid: from the best tier that gives one, with no clashes, and then polished."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from time import monotonic

from wordindex.engine.crosswords.filler import Filler
from wordindex.errors import TimedOut
from wordindex.games.crossword.clashes import Clashes
from wordindex.games.crossword.costs import JUNK
from wordindex.games.crossword.grid import Grid, Slot
from wordindex.games.crossword.polish import Polisher
from wordindex.games.crossword.requests import Choices
from wordindex.games.crossword.solver import ENDLESS, Chosen, Solver
from wordindex.games.crossword.tiers import Tier, better_tiers
from wordindex.lexicon.lexicon import Lexicon

_FAILURES_IN_A_BETTER_TIER = 1500  # before more words are let in
_FAILURES_BEFORE_THE_WORST = 15_000  # in the last of those tiers
_TRIES_AT_POLISHING = 40


class Chooser:
    def __init__(
        self, lexicon: Lexicon, grid: Grid, slots: Sequence[Slot], taken: Collection[int], request: Choices
    ) -> None:
        """`slots` are those to fill."""
        self._lexicon, self._grid, self._slots, self._taken, self._request = lexicon, grid, slots, taken, request
        self.clashes = Clashes(lexicon, {slot: grid.text_of(slot) for slot in grid.slots() if slot not in slots})

    def begin(self, tier: Tier | None = None) -> tuple[Solver, Filler]:
        """A search of a tier, or else of every word in scope."""
        solver = self._solver(tier or Tier(self._lexicon.allowed, JUNK))
        return solver, solver.filler(self._grid, dict.fromkeys(self._slots, math.inf))

    def chosen(self, filler: Filler) -> Chosen:
        return dict(zip(self._slots, filler.filled(), strict=True))

    def best(self) -> Chosen | None:
        """None if the grid cannot be filled. Junk, and after that clashes, are let in only if nothing else fills."""
        for solver, failures in self._attempts():
            if (found := self._first(solver, failures)) is not None:
                return self._polished(solver, found)
        filler = self.begin()[1]
        return self.chosen(filler) if filler.search(ENDLESS) else None

    def if_easy(self, tier: Tier, failures: int) -> Chosen | None:
        """The best fill, if a tier gives any before so many dead ends. No search is endless."""
        if (known := self._first(solver := self._solver(tier), failures)) is None:
            return None
        with suppress(TimedOut, KeyboardInterrupt):
            for better in takewhile(tier.__ne__, better_tiers(self._lexicon)):
                if (found := self._first(narrower := self._solver(better), failures)) is not None:
                    return self._polished(narrower, found)
        return self._polished(solver, known)

    def _first(self, solver: Solver, failures: int) -> Chosen | None:
        """The first fill with no clashes, if one comes before so many dead ends."""
        filler = solver.filler(self._grid, dict.fromkeys(self._slots, math.inf))
        numbers = {slot: number for number, slot in enumerate(self._slots)}
        while filler.search(failures):
            if not (clash := next(self.clashes.among(chosen := self.chosen(filler)), None)):
                return chosen
            filler.forbid(numbers[clash[0]], numbers.get(clash[1], numbers[clash[0]]))
        return None

    def _polished(self, solver: Solver, chosen: Chosen) -> Chosen:
        """If time runs out, or on Ctrl-C, it is the best so far."""
        if not self._lexicon.ranked:
            return chosen
        tries = Polisher(solver, self._lexicon, self._grid, self.clashes).tries(chosen)
        with suppress(TimedOut, KeyboardInterrupt):
            for better in islice(tries, _TRIES_AT_POLISHING):
                chosen = better
            until = monotonic() + self._request.improve
            for better in takewhile(lambda _: monotonic() < until, tries) if self._request.improve else ():
                chosen = better
        return chosen

    def _attempts(self) -> Iterator[tuple[Solver, int]]:
        """Each tier's solver, with how many dead ends it is allowed. One that adds no word is passed over."""
        lengths, allowed = {len(slot.cells) for slot in self._slots}, self._lexicon.allowed
        better = [(tier, _FAILURES_IN_A_BETTER_TIER) for tier in better_tiers(self._lexicon)]
        better[-1:] = [(tier, _FAILURES_BEFORE_THE_WORST) for tier, _ in better[-1:]]
        tried = set()
        for tier, failures in (*better, (Tier(allowed), ENDLESS), (Tier(allowed, JUNK), ENDLESS)):
            solver = self._solver(tier)
            if (attempt := (failures, *(solver.stocks[length].size() for length in lengths))) not in tried:
                tried.add(attempt)
                yield solver, failures

    def _solver(self, tier: Tier) -> Solver:
        return Solver(self._lexicon, tier, self._taken, self._request)
