"""Bettering a fill, by filling the cells round each of its worst entries again without it."""

from collections.abc import Iterator
from itertools import count

from wordindex.games.crossword.clashes import Clashes
from wordindex.games.crossword.costs import Costs
from wordindex.games.crossword.grid import Grid, Slot
from wordindex.games.crossword.solver import Chosen, Solver
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import VOCAB_RARITY

_REACHES = (1, 2, 4)  # rows and columns from the entry
_FAILURES = 60  # in the first round. Each round allows as many more
_A_GAIN = 5  # in cost: the least that is sought for an entry


class Polisher:
    def __init__(self, solver: Solver, lexicon: Lexicon, grid: Grid, clashes: Clashes) -> None:
        self._solver, self._words, self._grid, self._clashes = solver, lexicon.words, grid, clashes
        self._cost = Costs.of(lexicon).of_word
        self._good_enough = 0 if lexicon.rated else VOCAB_RARITY["common"]

    def tries(self, chosen: Chosen) -> Iterator[Chosen]:
        """The best fill so far, after each try. It ends only when every entry is good enough.

        A try is at the worst entry that has not yet resisted in this round.
        """
        for round_number in count(1):
            resisted: set[int] = set()
            while weak := [slot for slot, word in chosen.items() if self._is_weak(word) and word not in resisted]:
                slot = max(weak, key=lambda each: self._cost(chosen[each]))
                for reach in _REACHES:
                    other = chosen | self._refilled(chosen, slot, reach, round_number * _FAILURES)
                    if is_better := self._is_better(other, chosen):
                        chosen = other
                    yield chosen
                    if is_better:
                        break
                else:
                    resisted.add(chosen[slot])
            if not resisted:
                return

    def _is_weak(self, word: int) -> bool:
        return self._cost(word) > self._good_enough

    def _is_better(self, other: Chosen, chosen: Chosen) -> bool:
        """By the worst entry, and then by the rest, of which the worse count for more."""

        def badness(some: Chosen) -> tuple[float, float]:
            costs = list(map(self._cost, some.values()))
            return max(costs), sum(cost**2 for cost in costs)

        return badness(other) < badness(chosen) and not any(self._clashes.among(other))

    def _refilled(self, chosen: Chosen, weak: Slot, reach: int, failures: int) -> Chosen:
        """Other words for the slots near one, if it can have a better and none of them one as bad as it had."""
        grid = self._grid
        (top, left), (bottom, right) = divmod(weak.squares[0], grid.width), divmod(weak.squares[-1], grid.width)
        columns = range(max(left - reach, 0), min(right + reach + 1, grid.width))
        near = {row * grid.width + column for row in range(top - reach, bottom + reach + 1) for column in columns}
        whole = grid.with_words([(slot, self._words.key(word)) for slot, word in chosen.items()])
        opened = grid._replace(cells="".join((grid if n in near else whole).cells[n] for n in range(len(grid.cells))))
        most = max(self._cost(chosen[weak]) - _A_GAIN, self._good_enough)
        most_costs = {
            slot: most if slot == weak else max(most, self._cost(word))
            for slot, word in chosen.items()
            if not near.isdisjoint(slot.squares)
        }
        filler = self._solver.filler(opened, most_costs)
        return dict(zip(most_costs, filler.filled(), strict=True)) if filler.search(failures) else {}
