"""Which fill is chosen, of those that a grid has."""

from itertools import combinations
from random import Random

import pytest
import twins
from conftest import words_of
from hypothesis import given, settings
from hypothesis import strategies as st

from wordindex.games.words.forms import regular_bases

MINI = ["#....", ".....", ".....", ".....", "....#"]


def two_slots(one, other):
    """A grid of two entries that do not cross, from a pattern for each."""
    width = max(len(one), len(other))
    return [one.ljust(width, "#"), "#" * width, other.ljust(width, "#")]


@pytest.mark.parametrize(
    ("form", "base"),
    [("pens", "pen"), ("tries", "try"), ("boxes", "box"), ("hopped", "hop"), ("hoping", "hope"), ("easier", "easy")],
)
def test_a_regular_form_leads_back_to_its_word(form, base):
    assert base in regular_bases(form)


def test_a_word_that_only_looks_like_a_form_is_not_one():
    assert "hop" not in regular_bases("hoped") and "be" not in regular_bases("bed")


@pytest.mark.parametrize(("one", "other"), [("eat", "eats"), ("eat", "ate"), ("eats", "eating"), ("stone", "capstone")])
def test_entries_that_repeat_a_word_do_not_share_a_grid(index_of, one, other):
    spare = "fjordvex"[: len(other)]
    index = index_of(f"{one};60 {other};60 {spare};10" + " eat;1" * (one == "eats"))
    for first in (one, "." * len(one)):
        (found,) = index.fill(two_slots(first, "." * len(other)))
        assert spare in words_of(found.entries)


def test_a_repeat_is_given_and_named_if_nothing_else_fills(index_of):
    fills = index_of("pen pens").fill(two_slots("...", "...."))
    assert words_of(next(fills).entries) == ["pen", "pens"]
    assert "repeat a word" in fills.notes[0]


@settings(max_examples=8)
@given(twins.dictionaries(3, 4, "abs", fewest=20, most=50), st.integers(0, 9))
def test_a_fill_without_repeats_is_found_whenever_brute_force_has_one(index_of, words, seed):
    def is_fresh(rows):
        pairs = combinations(sorted(twins.entries_in(rows), key=len), 2)
        return not any(longer == shorter + "s" and shorter[-1] != "s" for shorter, longer in pairs)

    rows = ["....", ".##.", ".##."]
    fresh = [fill for fill in twins.fills(words, rows, "abs") if is_fresh(fill)]
    assert any(
        is_fresh(found.rows) for found in index_of(sorted(words)).fill(rows, seed=seed, proper=True, phrases=True)
    ) == bool(fresh)


def test_one_letter_over_and_over_is_a_last_resort(index_of):
    index = index_of("ssss;90 sand;5")
    assert next(index.fill(["s..."])).rows == ("sand",)
    assert next(index.fill(["ss.."])).rows == ("ssss",)
    assert words_of(index.candidates(["s..."], "1A")) == ["sand", "ssss"]


def test_only_the_order_of_the_scores_matters(builtin, index_of):
    random = Random(1)
    words = [word for length in (4, 5) for word in builtin.pattern("?" * length, vocab="common").words]
    scores = {word: random.randrange(5, 100, 5) for word in words}
    fills = [
        [next(index.fill(MINI, seed=seed)).rows for seed in range(4)]
        for index in (
            index_of(["word;score", *(f"{word};{score * times}" for word, score in scores.items())]) for times in (1, 2)
        )
    ]
    assert fills[0] == fills[1] and len(set(fills[0])) > 1


def test_an_interrupted_fill_gives_the_best_so_far(builtin):
    rows = ["syz.gy", "######", *["....##"] * 4]  # SYZYGY cannot be bettered, so the tries never end
    calls = []

    def press_control_c(*progress):
        calls.append(progress)
        if len(calls) == 2000:
            raise KeyboardInterrupt

    (found,) = builtin.fill(rows, improve=600, progress=press_control_c)
    assert found.rows[0] == "syzygy" and len(calls) == 2000


def test_a_timeout_ends_the_bettering_with_the_best_so_far(builtin):
    (found,) = builtin.fill(["syz.gy"], improve=600, timeout=2)
    assert found.rows == ("syzygy",)
