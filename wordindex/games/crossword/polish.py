"""Bettering a fill that needed obscure words, by filling the cells round each of them again without it."""

from contextlib import suppress
from itertools import product

from wordindex.engine.words import Words
from wordindex.errors import TimedOut
from wordindex.games.crossword.grid import Grid, Slot
from wordindex.games.crossword.solver import Solver
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import VOCAB_RARITY

Chosen = dict[Slot, int]  # each open slot's word

_GOOD_ENOUGH = VOCAB_RARITY["common"]
_REACHES = (1, 2, 4)  # rows and columns from the entry
_FAILURES, _ROUNDS = 60, 2  # on newspaper grids, twice as many of either lower the mean rarity by 1% or less


def polished(solver: Solver, lexicon: Lexicon, grid: Grid, chosen: Chosen) -> Chosen:
    """A fill with its rarest words replaced where they can be. If time runs out, it is the best so far."""
    words = lexicon.words

    def cost(some: Chosen) -> float:
        return sum(words.rarity(word) ** 2 for word in some.values())

    with suppress(TimedOut):
        for _, reach in product(range(_ROUNDS if lexicon.ranked else 0), _REACHES):
            for slot in sorted(chosen, key=lambda each: -words.rarity(chosen[each])):
                if words.rarity(chosen[slot]) > _GOOD_ENOUGH:
                    other = chosen | _refilled(solver, words, grid, chosen, slot, reach)
                    chosen = other if len(set(other.values())) == len(other) and cost(other) < cost(chosen) else chosen
    return chosen


def _refilled(solver: Solver, words: Words, grid: Grid, chosen: Chosen, weak: Slot, reach: int) -> Chosen:
    """Other words for the slots near one, if it can have a better and none of them a much worse."""
    (top, left), (bottom, right) = divmod(weak.squares[0], grid.width), divmod(weak.squares[-1], grid.width)
    rows, columns = (
        range(top - reach, bottom + reach + 1),
        range(max(left - reach, 0), min(right + reach + 1, grid.width)),
    )
    near = {row * grid.width + column for row in rows for column in columns}
    whole = grid.with_words([(slot, words.key(word)) for slot, word in chosen.items()])
    opened = grid._replace(cells="".join((grid if n in near else whole).cells[n] for n in range(len(grid.cells))))
    most = max(words.rarity(chosen[weak]) - 10, _GOOD_ENOUGH)
    rarest = {
        slot: most if slot == weak else max(most, words.rarity(word) + 0.01)
        for slot, word in chosen.items()
        if not near.isdisjoint(slot.squares)
    }
    filler = solver.filler(opened, rarest)
    return dict(zip(rarest, filler.filled(), strict=True)) if filler.search(_FAILURES) else {}
