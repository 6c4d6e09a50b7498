"""The daily puzzles. A day's puzzle changes only if a change to the words spoils that very puzzle.

In English, each day has its ladder in `data/calendar.tsv`, so it depends on no other word of the index. Where that
ladder will not do, the day draws lots among the others, and failing those among new puzzles.
"""

import datetime
from collections.abc import Iterator
from functools import cache
from typing import cast

from wordindex.bundled import data_rows
from wordindex.games.ladder.moves import SUBSTITUTE
from wordindex.games.ladder.setting.brief import Brief
from wordindex.games.ladder.setting.puzzle import Keys, Puzzle
from wordindex.games.ladder.setting.requests import Difficulty, PuzzleRequest
from wordindex.games.ladder.setting.setter import Setter
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lots import lots
from wordindex.memo import cached_property

# The letters and difficulty of each day of the week, from Monday.
WEEK: list[tuple[int, Difficulty]] = [
    (3, "easy"),
    (4, "easy"),
    (3, "medium"),
    (4, "medium"),
    (5, "medium"),
    (4, "hard"),
    (5, "hard"),
]

Entry = tuple[Keys, Difficulty]


class Calendar:
    """`brief` has what the user asked for. The day of the week decides what that leaves open."""

    def __init__(self, whole: Lexicon, request: PuzzleRequest, setter: Setter, brief: Brief) -> None:
        self._whole, self._request, self._setter, self._brief = whole, request, setter, brief
        self._entries = _entries() if whole.reader.is_english and request.moves == SUBSTITUTE else []

    def puzzles(self, first: datetime.date) -> Iterator[Puzzle]:
        """Each day's in turn, for as long as there is one."""
        for ordinal in range(first.toordinal(), datetime.date.max.toordinal() + 1):
            day = datetime.date.fromordinal(ordinal)
            if not (puzzle := next(self._candidates(day), None)):
                return
            yield puzzle._replace(date=day.isoformat())

    def _candidates(self, day: datetime.date) -> Iterator[Puzzle]:
        asked, (length, difficulty) = self._brief._replace(seed=day.isoformat(), is_dated=True), WEEK[day.weekday()]
        graded = asked._replace(difficulty=asked.difficulty or difficulty)
        is_length_settled = asked.length or asked.start or asked.end
        for brief in dict.fromkeys([graded if is_length_settled else graded._replace(length=length), graded, asked]):
            yield from self._listed(day, brief)
            yield from self._new(brief)

    def _listed(self, day: datetime.date, brief: Brief) -> Iterator[Puzzle]:
        for keys, difficulty in self._in_order(day):
            self._request.budget.check()
            is_wanted = brief.difficulty in (None, difficulty) and brief.has_room_for(keys)
            if is_wanted and (puzzle := self._setter.along(keys)) and (puzzle.relation or not brief.related):
                yield puzzle._replace(difficulty=difficulty)

    def _in_order(self, day: datetime.date) -> Iterator[Entry]:
        """The day's own entry, and then all the others by lot. The first day of all was a Monday."""
        if self._entries:
            yield self._entries[(day.toordinal() - 1) % len(self._entries)]
            lot = lots(day.isoformat())
            yield from sorted(self._entries, key=lambda entry: lot(" ".join(entry[0])))

    def _new(self, brief: Brief) -> Iterator[Puzzle]:
        """Those that the index would give if it had no edits come first, so that an edit moves no other day."""
        for puzzle in self._unedited.for_a_day(brief):
            if same := self._setter.along(puzzle.keys):
                self._setter.notes += [note for note in self._unedited.notes if note not in self._setter.notes]
                yield same._replace(difficulty=puzzle.difficulty)
        if self._whole.edited.has_any:
            yield from self._setter.for_a_day(brief)

    @cached_property
    def _unedited(self) -> Setter:
        return Setter(self._whole.rescoped(edited=False), self._request)


@cache
def _entries() -> list[Entry]:
    return [(tuple(ladder.split()), cast("Difficulty", difficulty)) for ladder, difficulty in data_rows("calendar.tsv")]
