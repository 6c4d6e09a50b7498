"""Designing a crossword round a theme: its entries are placed, blocks are found, and the grid is filled."""

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from wordindex.errors import BadInput
from wordindex.games.crossword import Fill
from wordindex.games.crossword.blocks import Annealer, Plan
from wordindex.games.crossword.grid import BLOCK, EMPTY, LARGEST, Grid
from wordindex.games.crossword.requests import DesignRequest, FillRequest
from wordindex.games.crossword.rules import MOST_WORDS, SHORTEST_ENTRY, faults_of
from wordindex.games.crossword.search import Filling, for_filling
from wordindex.games.crossword.solver import Solver
from wordindex.games.crossword.theme import Theme
from wordindex.games.crossword.tiers import Tier, better_tiers
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.messages import Message, Named, Remedy
from wordindex.query.fields import refusal
from wordindex.query.results import Results

MOST_ATTEMPTS = 120

_STRICT_ATTEMPTS = 12  # before an entry across may be as long as the theme's
_ATTEMPTS_IN_GOOD_WORDS = 40
_CHARGES_FOR_A_BLOCK = (0.8, 0.5, 0.2)  # attempts take these in turn: with more blocks, a grid is easier to fill
_FAILURES = 1000  # in the fill of one pattern of blocks
_FEWER_IN_A_THEMELESS = 72 / 78
_WORDS_FOR_A_CELL, _SPARE_WORDS = 0.33, 6  # for the sizes that have no custom
_MOST_BLOCKS = 0.19  # of an American grid's cells, unless it is a mini
_LARGEST_MINI = 9


def designs(lexicon: Lexicon, request: DesignRequest) -> Results[Fill]:
    """One filled grid, if one can be found."""
    lexicon = for_filling(lexicon, request)
    if not SHORTEST_ENTRY <= request.size <= LARGEST:
        raise refusal("size", request.size, f"Give from {SHORTEST_ENTRY} to {LARGEST}.")
    theme = Theme(_entries_by_key(lexicon, request), request.size)
    plan, notes = _plan(request, theme), list[str]()

    def found() -> Iterator[Fill]:
        for grid, tier in _grids(lexicon, request, theme, plan):
            filling = Filling(lexicon, request.as_a(FillRequest, rows=grid.rows(lexicon.alphabet)))
            if fill := filling.if_easy(tier, _FAILURES):
                if rivals := _rivals(grid, theme):
                    notes.append(f"Not of the theme, but as long as an entry that is: {', '.join(rivals)}.")
                yield fill
                return
        notes.append(_why_none(lexicon, theme))

    return Results(found(), request.limit, request.offset, notes=notes)


def _grids(lexicon: Lexicon, request: DesignRequest, theme: Theme, plan: Plan) -> Iterator[tuple[Grid, Tier]]:
    """Patterns of blocks that keep the rules, each with the tier to fill it from."""
    random, whole = Random(str(request.seed)), Tier(lexicon.allowed)
    good, attempts = [whole, *better_tiers(lexicon)][-1], range(MOST_ATTEMPTS)
    for tier, its_attempts in (good, attempts[:_ATTEMPTS_IN_GOOD_WORDS]), (whole, attempts[_ATTEMPTS_IN_GOOD_WORDS:]):
        counts = Memo(partial(_count_words, Solver(lexicon, tier, (), request)))
        annealers = [Annealer(plan, theme.shortest, counts, charge, random) for charge in _CHARGES_FOR_A_BLOCK]
        for attempt in its_attempts:
            request.budget.check()
            if not (start := theme.placed(plan, random)):
                continue
            annealer = annealers[attempt % len(annealers)]
            grid = Grid.of(annealer.blocked(start), plan.size)
            downs = (grid.text_of(slot) for slot in grid.slots() if not slot.is_across)
            if (
                _keeps_the_rules(grid, plan)
                and all(EMPTY in text or lexicon.find(text) for text in downs)  # the theme alone may make one
                and (attempt >= _STRICT_ATTEMPTS or not _rivals(grid, theme))
            ):
                yield grid, tier


def _count_words(solver: Solver, pattern: str) -> int:
    row = Grid.of(pattern, len(pattern))
    return solver.filler(row, {row.slots()[0]: math.inf}).count(0)


def _entries_by_key(lexicon: Lexicon, request: DesignRequest) -> dict[str, str]:
    names: dict[str, str] = {}
    for entry in request.entries:
        key = lexicon.library.phrase_alphabet.key(entry)
        if key in names:
            raise BadInput(f"{entry!r} is in the theme twice. Drop one.")
        names[key] = entry
    return names


def _plan(request: DesignRequest, theme: Theme) -> Plan:
    size = request.size
    most = MOST_WORDS.get((size, size), round(_WORDS_FOR_A_CELL * size * size) + _SPARE_WORDS)
    if not request.british:
        return Plan(size, range(size), most if request.entries or size != 15 else round(most * _FEWER_IN_A_THEMELESS))
    if size % 2 == 0:
        raise BadInput("A British lattice has an odd ", Named("size"), f". Give {size - 1} or {size + 1}.")
    return Plan(size, range(size // 2 % 2 if theme.centre else 0, size, 2), most)


def _keeps_the_rules(grid: Grid, plan: Plan) -> bool:
    slots = grid.slots()
    lines = [grid.cells[line] for line in plan.slices()]
    if not slots or any(0 < len(run) < SHORTEST_ENTRY for line in lines for run in line.split(BLOCK)):
        return False
    is_open = plan.is_lattice or plan.size <= _LARGEST_MINI or grid.cells.count(BLOCK) <= _MOST_BLOCKS * grid.size
    return (
        is_open
        and all(line.strip(BLOCK) for line in lines)
        and len(slots) <= plan.most_words
        and not any(faults_of(grid))
    )


def _rivals(grid: Grid, theme: Theme) -> list[str]:
    """The other slots across that are as long as an entry of the theme. In a mini, some must be."""
    across = (slot for slot in grid.slots() if slot.is_across and EMPTY in grid.text_of(slot))
    return [slot.name for slot in across if grid.width > _LARGEST_MINI and 0 < theme.shortest <= len(slot.cells)]


def _why_none(lexicon: Lexicon, theme: Theme) -> Message:
    fewer = "fewer entries, " if theme.shortest else ""
    tried = Message(f"None of {MOST_ATTEMPTS} grids could be filled. Try {fewer}another ", Named("seed"))
    if lexicon.scope.phrases and lexicon.scope.proper:
        return Message(tried, ", or a larger word list.")
    return Message(tried, ", or more words, with ", Remedy("phrases", True), " and ", Remedy("proper", True), ".")
