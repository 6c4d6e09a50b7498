"""A listing is columns, and behaves as a list of records."""

import pickle
from itertools import permutations

import pytest
import twins
from conftest import run
from hypothesis import given
from hypothesis import strategies as st

import wordindex

WORDS = "at act cat coat taco cot oat to café face"


@pytest.fixture(scope="module")
def index(index_of):
    return index_of(WORDS)


def test_a_listing_has_whole_columns(index):
    found = index.rack("ct?")
    assert found.words == ["act", "cat", "cot", "at", "to"]
    assert found.column("score") == [4, 4, 4, 1, 1]
    assert found.column("blanks") == [("a",), ("a",), ("o",), ("a",), ("o",)]
    assert index.pattern("caf?").words == ["café"]


@pytest.mark.parametrize("options", [{}, {"hooks": True}, {"limit": 3, "offset": 1}, {"sort": "probability"}])
def test_each_column_is_that_field_of_the_records(index, options):
    records = list(index.rack("coat?", **options))
    for name in wordindex.Match._fields:
        assert index.rack("coat?", **options).column(name) == [getattr(record, name) for record in records]


@pytest.mark.parametrize("place", [0, 2, -1, slice(1, 3), slice(-2, None), slice(None, None, -2), slice(4, 1)])
def test_a_listing_is_indexed_and_sliced_as_a_list_is(index, place):
    assert index.rack("ct?")[place] == list(index.rack("ct?"))[place]


def test_a_listing_is_compared_joined_and_pickled_as_a_list_is(index):
    found, records = index.rack("ct?", limit=2), list(index.rack("ct?"))[:2]
    assert found == records and records == found and found != records[:1] and len(found) == 2
    assert found + records == records * 2 and records[1] in found and index.rack("zz") == []
    again = pickle.loads(pickle.dumps(found))
    assert (again, again.complete, again.words) == (records, False, ["act", "cat"])
    with pytest.raises(IndexError):
        found[2]


@pytest.mark.parametrize("sort", ["score", "total", "alpha", "length", "common", "probability"])
def test_a_listing_can_be_read_once_its_index_is_closed(index, sort):
    with wordindex.Index(index.path) as other:
        rack = other.rack("tac", sort=sort)
    with wordindex.Index(index.path) as other:
        pattern = other.pattern("?a*", sort=sort)
    assert sorted(rack.words) == ["act", "at", "cat"]
    assert sorted(match.word for match in pattern) == ["café", "cat", "face", "oat", "taco"]


@given(twins.dictionaries(2, 5, "abcde"), st.lists(st.text("abcde?", min_size=1, max_size=6), max_size=6))
def test_a_limit_gives_the_start_of_the_whole_answer_as_brute_force_cuts_it(toy_index, words, racks):
    index = toy_index(words)
    for rack in racks:
        whole = list(index.rack(rack))
        for limit, offset in ((0, 0), (1, 0), (2, 1), (5, 0)):
            found = index.rack(rack, limit=limit, offset=offset)
            assert (found, found.complete) == (whole[offset : offset + limit], len(whole) <= offset + limit)


def test_the_best_of_a_rack_are_found_however_much_its_tiles_are_worth(index_of):
    words = ["z" * 100, "z" * 99 + "q", "z" * 99 + "a", "qa"]
    found = index_of(words).rack("z" * 100 + "qa", limit=2)
    assert (found.words, found.column("score"), found.complete) == ([words[1], words[0]], [1000, 1000], False)


def test_piped_anagrams_are_a_line_each(index_of):
    index = index_of("ab ba cd dc abcd")
    lines = run("anagram", "abcd", "--max-words", 2, "--sort", "fewest", db=index.path).stdout.splitlines()
    pairs = {frozenset(pair) for pair in permutations(["ab", "ba", "cd", "dc"], 2) if set("".join(pair)) == set("abcd")}
    assert lines[0] == "abcd" and len(lines) == 5 and {frozenset(line.split("\t")) for line in lines[1:]} == pairs


def test_changing_a_column_leaves_the_listing_as_it_was(index_of):
    found = index_of(["red tape", "cat"], punctuation="phrases").pattern("r?d t?p?", hooks=True)
    found.words.clear()
    found.column("front_hooks").clear()
    assert (found.words, found[0].word, found[0].front_hooks) == (["red tape"], "red tape", ())
