"""The pairs of words that make fair puzzles: a ladder of familiar words between them is as short as any."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from wordindex.budget import Budget
from wordindex.engine.detours import differences
from wordindex.engine.survey import STARTS, Survey
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.options import Difficulty
from wordindex.puzzles.puzzle import difficulty, tiers, unrestricted
from wordindex.queries.ladder.course import Course


class Pairing(NamedTuple):
    start: int
    end: int
    steps: int
    difficulty: Difficulty


def survey(familiar: Lexicon, starts: Sequence[int], steps: range, budget: Budget) -> Iterator[Iterator[Pairing]]:
    """The pairings so many steps apart, in groups that each have one number of steps. Read each before the next."""
    keys = Memo(familiar.words.key)
    for length, alike in groupby(starts, familiar.words.length):
        whole, *by_tier = (Course.of_length(each, length).graph for each in (unrestricted(familiar), *tiers(familiar)))
        nodes = [start - whole.first for start in alike]
        for first in range(0, len(nodes), STARTS):
            search = Survey(whole, by_tier, nodes[first : first + STARTS], budget.check)
            for taken in range(1, steps.stop):
                if not search.step():
                    break
                if taken in steps:
                    yield _pairings(search, taken, whole.first, keys)


def _pairings(search: Survey, steps: int, first: int, keys: Memo[int, str]) -> Iterator[Pairing]:
    for start, end, only_one, rarest in search.pairs():
        detour = steps - differences(keys[first + start], keys[first + end])
        yield Pairing(first + start, first + end, steps, difficulty(detour, only_one, rarest))
