"""A ladder as a puzzle: its solution, its clues and how hard it is."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple, get_args

from wordindex.budget import Budget
from wordindex.options import Difficulty, Vocab
from wordindex.puzzles.clues import clue, spelling_clue
from wordindex.queries import routes
from wordindex.queries.moves import differences, graph
from wordindex.queries.routes import Map, Route
from wordindex.store.lexicon import Lexicon

VOCABS = get_args(Vocab)


class Puzzle(NamedTuple):
    start: str
    end: str
    steps: int
    solution: tuple[str, ...]  # every rung, the ends included
    clues: tuple[str, ...]  # for the rungs between the ends
    difficulty: Difficulty
    par: int  # the fewest steps in the whole dictionary: generated puzzles take just that many
    solutions: int  # of par steps
    keys: Route
    relation: str | None = None  # between the ends: opposite or synonym


def difficulty(detour: int, only_one: bool, rarest: int) -> Difficulty:
    """A point for each step beyond the letters that differ, for a lone solution, and for each vocab past basic."""
    points = detour + only_one + rarest
    return "easy" if points <= 1 else "medium" if points == 2 else "hard"


def rungs_between(lexicon: Lexicon, start: str, end: str, max_steps: int | None, budget: Budget) -> list[set[str]]:
    if not (lexicon.find(start) and lexicon.find(end)):
        return []
    return routes.shortest_rungs(Map(graph(lexicon), graph(lexicon)), start, end, max_steps, budget)


def tiers(lexicon: Lexicon) -> list[Lexicon]:
    """The lexicon at each vocab up to its own, best known first; itself alone if the index has no vocab."""
    vocabs = VOCABS[: VOCABS.index(lexicon.scope.vocab) + 1] if lexicon.library.ranked else VOCABS[-1:]
    return [lexicon.but(vocab=vocab) for vocab in vocabs]


def puzzle_of(lexicon: Lexicon, route: Route, own_clues: Mapping[str, str], budget: Budget) -> Puzzle:
    """The puzzle whose answer key is a route through the lexicon."""
    start, end, steps = route[0], route[-1], len(route) - 1
    whole = lexicon.but(vocab="full", dictionary=None, classroom=False)
    shortest = rungs_between(whole, start, end, steps, budget)
    solutions = routes.count_routes(graph(whole), shortest)
    rarest = next(number for number, tier in enumerate(tiers(lexicon)) if all(map(tier.find, route)))
    spellings = tuple(lexicon.library.spellings[key] for key in route)
    return Puzzle(
        start=spellings[0],
        end=spellings[-1],
        steps=steps,
        solution=spellings,
        clues=tuple(
            own_clues.get(key) or clue(lexicon, key) or spelling_clue(lexicon, before, key)
            for before, key in pairwise(route[:-1])
        ),
        difficulty=difficulty(steps - differences(start, end), solutions == 1, rarest),
        par=len(shortest) - 1,
        solutions=solutions,
        keys=route,
    )
