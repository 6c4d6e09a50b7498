from unittest.mock import patch

import pytest
import twins
from hypothesis import given, settings
from hypothesis import strategies as st

from wordindex import BadInput, TimedOut
from wordindex.games.square import problem
from wordindex.hunts import hunt, workers


@pytest.fixture(params=[0, 4, 10**9], ids=["threads", "changing over", "caller"])
def kernel(request):
    """Search on threads, on the caller's, or change over in mid-search; in tiny slices, and with a sieve too small."""
    with (
        patch.multiple(hunt, OPENING_SLICES=request.param, MOST_HELD=3, FINDS_A_SLICE=5),
        patch.multiple(workers, THREAD_EFFORT=60),
        patch.multiple(problem, BRIEF_SIEVE_BYTES=150),
    ):
        yield


@settings(max_examples=15)
@given(twins.dictionaries(2, 3, "abc", fewest=10, most=18), st.booleans(), twins.texts(2, 2, "ab?"))
def test_squares_agree_with_brute_force(toy_index, kernel, words, distinct, second_row):
    index = toy_index(words)
    for height, width, double in [(2, 2, False), (3, 3, False), (3, 3, True), (2, 3, True), (3, 2, True)]:
        expected = twins.squares(words, height, width, double, distinct)
        options = {"size": f"{height}x{width}", "double": double, "distinct": distinct}
        found = [square.rows for square in index.squares(**options)]
        assert (sorted(found) if double else found) == expected
        assert index.squares(**options).count() == len(expected)
        rows = ["*", "?" + second_row[: width - 1]]
        assert sorted(s.rows for s in index.squares(rows, **options)) == [
            r for r in expected if twins.fits(r[1], rows[1])
        ]


@given(twins.dictionaries(2, 3, "abcd", fewest=12, most=24))
def test_the_census_agrees_with_brute_force(toy_index, kernel, words):
    firsts = {size: {rows[0]: rows for rows in reversed(twins.squares(words, size, size))} for size in (2, 3)}
    index = toy_index(words)
    assert [each[:2] for each in index.census()] == [(size, len(found)) for size, found in firsts.items() if found]
    listed = [square.rows for each in index.census(list=True) for square in each.squares]
    assert listed == [rows for found in firsts.values() for rows in sorted(found.values())]


@pytest.mark.parametrize("count", [40, 64, 70, 150])
def test_large_alphabets(index_of, kernel, count):
    letters = [chr(0x4E00 + n) for n in range(count)]
    words = {letters[n] + letters[(n * 7 + step) % count] for n in range(count) for step in (0, count - 1)}
    assert [square.rows for square in index_of(sorted(words)).squares(size=2)] == twins.squares(words, 2, 2)


def test_the_order_does_not_depend_on_the_threads(builtin):
    one, many = (list(builtin.squares(size=4, vocab="basic", jobs=jobs)) for jobs in (1, 4))
    assert len(one) > 1000 and one == many == sorted(one)


def test_a_seed_gives_a_repeatable_mini_crossword(builtin):
    found = [next(builtin.squares(size="4x5", double=True, seed=seed, all=False)) for seed in (1, 1, 2)]
    assert found[0] == found[1] != found[2]
    rows, columns = found[0].rows, found[0].columns
    assert columns == tuple(map("".join, zip(*rows, strict=True))) and len({*rows, *columns}) == 9
    assert {builtin.word(word).vocab for word in rows + columns} <= {"basic", "common"}


def test_one_square_falls_back_on_rare_words(index_of):
    index = index_of(["at;60", "ta;10", "to;60", "ox;60", "xi;10"])
    assert [next(index.squares(row, all=False)).rows for row in ("at", "ox")] == [("at", "to"), ("ox", "xi")]


def test_an_unlisted_row_may_be_a_name(index_of):
    index = index_of("one bet")
    assert [square.rows for square in index.squares("Bob", unlisted=True)] == [("bob", "one", "bet")]
    with pytest.raises(BadInput, match="unlisted=True"):
        index.squares("bob")


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ("rage dbed", {}, "row 1, column 2 is 'a', but row 2, column 1 is 'd'"),
        ("rage abide", {}, r"differ in length \(4 and 5\)"),
        ("rage", {"size": 5}, "size asks for rows of 5"),
        ("", {}, "Give the first rows"),
        ("", {"size": "big"}, "size cannot be"),
    ],
)
def test_bad_rows_are_explained(index_of, rows, options, message):
    with pytest.raises(BadInput, match=message):
        index_of("rage abed").squares(rows, **options)


def test_a_long_search_heeds_its_timeout(builtin):
    with pytest.raises(TimedOut):
        builtin.squares(size=7, double=True, timeout=1).count()


@pytest.mark.parametrize(("best", "other"), [(("are", "ten"), ("ala", "tas")), (("ala", "tas"), ("are", "ten"))])
def test_the_one_square_shown_has_the_best_known_words(index_of, best, other):
    index = index_of(["cat;70", *(f"{word};90" for word in best), *(f"{word};65" for word in other)])
    assert next(index.squares("cat", all=False)).rows == ("cat", *best)


def test_one_double_square_repeats_no_word(index_of):
    index = index_of("cat are ten")
    assert index.squares("cat", double=True).count() == 1
    assert list(index.squares("cat", double=True, all=False)) == []
