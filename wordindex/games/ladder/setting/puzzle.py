"""A ladder as a puzzle: its solution, its clues and how hard it is."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple, get_args

from wordindex.games.ladder.course import Course
from wordindex.games.ladder.moves import (
    ACTIONS,
    RESIZING,
    Move,
    Moves,
    can_resize,
    changed,
    fewest_changes,
    move_between,
)
from wordindex.games.ladder.setting.requests import Difficulty
from wordindex.games.words.clueing import clue
from wordindex.lexicon.classroom import OLDER, YOUNGER
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.budget import Budget
from wordindex.query.request import MIN_LENGTH, Vocab

Keys = tuple[str, ...]

_VOCABS = get_args(Vocab)
_TIER_POINTS = (0, 2, 3, 3)  # so an easy puzzle has only the best-known words


class Puzzle(NamedTuple):
    start: str
    end: str
    steps: int
    solution: tuple[str, ...]  # every rung, the ends included
    clues: tuple[str, ...]  # for the rungs between the ends
    difficulty: Difficulty
    par: int  # the fewest steps in the whole dictionary: generated puzzles take just that many
    solutions: int  # of par steps
    keys: Keys
    relation: str | None = None  # between the ends: opposite, synonym or pair
    moves: tuple[str, ...] | None = None  # those allowed, if not just substitution
    date: str | None = None  # for a day's puzzle, as year-month-day
    rare: tuple[str, ...] | None = None  # for a classic, its words that children would not know, if it has any


def difficulty(start: str, end: str, steps: int, only_one: bool, tier: int) -> Difficulty:
    """A point for each step beyond the letters that differ, one for a lone solution, and more for rarer words."""
    points = max(steps - fewest_changes(start, end), 0) + only_one + _TIER_POINTS[tier]
    return "easy" if points <= 1 or steps == 1 else "medium" if points == 2 else "hard"


def tiers(lexicon: Lexicon) -> list[Lexicon]:
    """The lexicon at each age or vocab up to its own, best known first; itself alone if the index has no vocab."""
    if age := lexicon.scope.classroom:
        return [lexicon.rescoped(classroom=each) for each in (YOUNGER, OLDER) if each <= age]
    vocabs = _VOCABS[: _VOCABS.index(lexicon.scope.vocab) + 1] if lexicon.ranked else _VOCABS[-1:]
    return [lexicon.rescoped(vocab=vocab) for vocab in vocabs]


class Maker:
    """Makes puzzles whose answer keys keep to the words of `fit`. If it is not `graded`, all are as easy."""

    def __init__(self, fit: Lexicon, moves: Moves, budget: Budget, graded: bool = True) -> None:
        self.fit, self.moves, self.budget, self._graded = fit, moves, budget, graded
        self.whole = fit.rescoped(vocab="full", dictionary=None, clean=False, classroom=0, extra=frozenset())
        self.tiers = tiers(fit) if graded else [fit]
        self.resizes = not moves.isdisjoint(RESIZING)
        with_clues = [] if fit.scope.classroom else tiers(fit.rescoped(classroom=OLDER))
        self._preferred = [*with_clues, *self.tiers] if fit.library.classroom.applies else self.tiers

    def moving(self, moves: Moves) -> "Maker":
        return Maker(self.fit, moves, self.budget, self._graded)

    def course(self, lexicon: Lexicon, length: int, reach: int | None = None) -> Course:
        """All that ladders from a word of some length can use, within so many steps."""
        if not self.resizes:
            return Course.of_length(lexicon, length, self.moves)
        lengths = lexicon.lengths(min(length, MIN_LENGTH), None if reach is None else length + reach)
        return Course.of_lengths(lexicon, lengths, self.moves, ())

    def steps(self, lexicon: Lexicon, start: str, end: str, most: int | None) -> int:
        """The fewest between two keys, or -1."""
        if not (lexicon.find(start) and lexicon.find(end) and can_resize(start, end, self.moves)):
            return -1
        course = self.course(lexicon, len(start))
        return course.shortest(course.node(start), course.node(end), most, self.budget).steps

    def solved(self, start: str, end: str, most: int | None = None) -> Keys:
        """The shortest ladder between two keys, in the best-known words that allow one; or none."""
        steps = self.steps(self.fit, start, end, most)
        if steps < 1:
            return ()
        best = next(tier for tier in self._preferred if self.steps(tier, start, end, steps) == steps)
        course = self.course(best, len(start))
        return course.ladder(next(course.shortest(course.node(start), course.node(end), steps, self.budget))).keys

    def puzzle(self, keys: Keys) -> Puzzle:
        """The puzzle whose answer key is a ladder, as yet without clues."""
        start, end, steps = keys[0], keys[-1], len(keys) - 1
        whole = self.course(self.whole, min(map(len, keys)))
        shortest = whole.shortest(whole.node(start), whole.node(end), steps, self.budget)
        solutions, spellings = shortest.count(), whole.ladder(tuple(map(whole.node, keys))).words
        tier = next(number for number, tier in enumerate(self.tiers) if all(map(tier.find, keys)))
        moves = tuple(move for move in get_args(Move) if move in self.moves)
        return Puzzle(
            start=spellings[0],
            end=spellings[-1],
            steps=steps,
            solution=spellings,
            clues=(),
            difficulty=difficulty(start, end, steps, solutions == 1, tier),
            par=shortest.steps,
            solutions=solutions,
            keys=keys,
            moves=None if moves == ("substitute",) else moves,
        )


def clued(lexicon: Lexicon, puzzle: Puzzle, own: Mapping[str, str]) -> Puzzle:
    """`own` has the user's clues, by key."""
    clues = (
        own[key] if key in own else clue(lexicon, key) or _spelling_clue(lexicon, before, key)
        for before, key in pairwise(puzzle.keys[:-1])
    )
    return puzzle._replace(clues=tuple(clues))


def _spelling_clue(lexicon: Lexicon, before: str, key: str) -> str:
    """A clue that says what its step does, for a word with no definition."""
    written = lexicon.alphabet.written
    places = changed(before, key)
    if len(before) == len(key) and len(places) == 1:
        plain = f"letter {places[0] + 1} becomes {written(key[places[0]]).upper()}"
        terse = f"{places[0] + 1} \N{RIGHTWARDS ARROW} {written(key[places[0]]).upper()}"
        return terse if key in plain.lower() else plain
    return ACTIONS[move_between(before, key) or "anagram"]
