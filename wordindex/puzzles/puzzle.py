"""A ladder as a puzzle: its solution, its clues and how hard it is."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple, get_args

from wordindex.budget import Budget
from wordindex.engine.detours import differences
from wordindex.lexicon.lexicon import Lexicon
from wordindex.options import Difficulty, Vocab
from wordindex.puzzles.clues import clue, spelling_clue
from wordindex.queries.ladder import Ladder
from wordindex.queries.ladder.course import Course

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
    keys: tuple[str, ...]
    relation: str | None = None  # between the ends: opposite or synonym


def difficulty(detour: int, only_one: bool, rarest: int) -> Difficulty:
    """A point for each step beyond the letters that differ, for a lone solution, and for each vocab past basic."""
    points = detour + only_one + rarest
    return "easy" if points <= 1 else "medium" if points == 2 else "hard"


def unrestricted(lexicon: Lexicon) -> Lexicon:
    """Every word that a solver might use."""
    return lexicon.rescoped(vocab="full", dictionary=None, classroom=False)


def tiers(lexicon: Lexicon) -> list[Lexicon]:
    """The lexicon at each vocab up to its own, best known first; itself alone if the index has no vocab."""
    vocabs = VOCABS[: VOCABS.index(lexicon.scope.vocab) + 1] if lexicon.ranked else VOCABS[-1:]
    return [lexicon.rescoped(vocab=vocab) for vocab in vocabs]


def best_ladder(lexicon: Lexicon, start: str, end: str, max_steps: int | None, budget: Budget) -> Ladder | None:
    """Between two keys of one length, if both are in scope."""
    if not (lexicon.find(start) and lexicon.find(end) and len(start) == len(end)):
        return None
    course = Course.of_length(lexicon, len(start))
    return next(map(course.ladder, course.shortest(course.node(start), course.node(end), max_steps, budget)), None)


def puzzle_of(lexicon: Lexicon, keys: tuple[str, ...], own_clues: Mapping[str, str], budget: Budget) -> Puzzle:
    """The puzzle whose answer key is a ladder through the lexicon."""
    start, end, steps = keys[0], keys[-1], len(keys) - 1
    whole = Course.of_length(unrestricted(lexicon), len(start))
    shortest = whole.shortest(whole.node(start), whole.node(end), steps, budget)
    solutions = shortest.count()
    rarest = next(number for number, tier in enumerate(tiers(lexicon)) if all(map(tier.find, keys)))
    spellings = whole.ladder(tuple(map(whole.node, keys))).words
    return Puzzle(
        start=spellings[0],
        end=spellings[-1],
        steps=steps,
        solution=spellings,
        clues=tuple(
            own_clues.get(key) or clue(lexicon, key) or spelling_clue(lexicon, before, key)
            for before, key in pairwise(keys[:-1])
        ),
        difficulty=difficulty(steps - differences(start, end), solutions == 1, rarest),
        par=shortest.steps,
        solutions=solutions,
        keys=keys,
    )
