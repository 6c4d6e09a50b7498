"""The daily puzzles: a week from easy to hard, which no edit moves but one that spoils the day's own puzzle."""

import datetime

import pytest

import wordindex
from wordindex.bundled import data_rows

MONDAY = datetime.date(2029, 12, 31)
LEVELS = ["easy", "medium", "hard"]


def test_a_dated_puzzle_has_its_date_and_the_week_gets_harder(builtin):
    year = list(builtin.puzzles(date=str(MONDAY), number=364))
    assert [puzzle.date for puzzle in year] == [str(MONDAY + datetime.timedelta(days)) for days in range(364)]
    assert len({frozenset((puzzle.start, puzzle.end)) for puzzle in year}) == 364
    for week in (year[first : first + 7] for first in range(0, 364, 7)):
        levels = [LEVELS.index(puzzle.difficulty) for puzzle in week]
        assert levels == sorted(levels) and set(levels) == {0, 1, 2} and {len(p.start) for p in week} == {3, 4, 5}
    assert next(builtin.puzzles(date=year[100].date)) == year[100] and next(builtin.puzzles(seed=1)).date is None
    assert year[0].date in builtin.worksheet(year[:2])


def test_every_ladder_of_the_calendar_is_sound_in_the_builtin_dictionary(builtin):
    rows = data_rows("calendar.tsv")
    made = builtin.puzzles(date="0001-01-01", number=len(rows))
    assert [[" ".join(puzzle.solution), puzzle.difficulty] for puzzle in made] == rows and len(rows) % 7 == 0


@pytest.mark.parametrize(
    "options", [{"length": 5}, {"difficulty": "hard"}, {"steps": 3}, {"length": 6}, {"start": "cat"}]
)
def test_a_days_puzzle_meets_the_options(builtin, options):
    for puzzle in builtin.puzzles(date=str(MONDAY), number=7, **options):
        has = {
            "length": len(puzzle.start),
            "difficulty": puzzle.difficulty,
            "steps": puzzle.steps,
            "start": puzzle.start,
        }
        assert has.items() >= options.items() and puzzle.par == puzzle.steps


def changed_days(before, after, banned):
    """Those that changed though their ladders have no banned word, and are still as short as any."""
    return [
        old.date
        for old, new in zip(before, after, strict=True)
        if (old.solution, old.difficulty) != (new.solution, new.difficulty) and banned.isdisjoint(old.keys)
    ]


@pytest.mark.parametrize("language", ["en", "eo"])
def test_an_edit_changes_only_the_days_whose_puzzles_it_spoils(builtin, index_of, language):
    """The words are English in both, but the second index has no calendar, so draws lots for new puzzles."""
    words = builtin.pattern("*", min_length=3, max_length=5, vocab="common", clean=True, without="qwxy").words
    index, days = index_of(words, language=language), {"date": str(MONDAY), "number": 60}
    before = list(index.puzzles(**days))
    banned = {edit.word for edit in index.edit(ban=[puzzle.keys[1] for puzzle in before[:3]])}
    index.edit(add=["zat", "zine", "vape", "blit"])
    after = list(index.puzzles(**days))
    shortened = [
        old.date for old in before if banned.isdisjoint(old.keys) and index.check(old.solution).par < old.steps
    ]
    assert changed_days(before, after, banned) == shortened
    assert all(banned.isdisjoint(puzzle.keys) and puzzle.par == puzzle.steps for puzzle in after)


def test_nor_does_a_change_to_the_lists_move_an_english_day(builtin, tmp_path):
    words = builtin.pattern("*", min_length=3, max_length=5).words
    before = list(builtin.puzzles(date=str(MONDAY), number=365))
    banned = {puzzle.keys[1] for puzzle in before[:3]}
    (tmp_path / "fewer.txt").write_text("\n".join(word for word in words if word not in banned))
    wordindex.build(tmp_path / "fewer.txt", tmp_path / "i.db")
    after = list(wordindex.Index(tmp_path / "i.db").puzzles(date=str(MONDAY), number=365))
    assert changed_days(before, after, banned) == [] and after[0] != before[0]
