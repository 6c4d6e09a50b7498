"""Entries of several words: their scope, their breaks, and as arguments."""

from itertools import product

import pytest
import twins
from conftest import run, words_of
from hypothesis import given
from hypothesis import strategies as st

from wordindex import BadInput

LIST = ["red tape", "redtops", "x-ray", "hot dog", "hot log", "hot lot", "hotdog", "hot hog", "hot", "dog", "Red Sea"]
ENTRIES = st.sets(st.lists(twins.texts(1, 3, "ab"), min_size=1, max_size=3).map(" ".join), min_size=15, max_size=30)
PARTS = st.lists(st.sampled_from(["a", "b", "?", "*", "1", "2", "[ab]"]), min_size=1, max_size=3).map("".join)


@pytest.fixture(scope="module", params=["phrases", "strip"])
def listed(request, index_of):
    """An index of the list, and the scope that has its phrases."""
    return index_of(LIST, punctuation=request.param, format="lines"), {"phrases": request.param == "phrases"}


def keys_of(matches):
    return sorted(match.key for match in matches)


@pytest.mark.parametrize("punctuation", ["phrases", "strip"])
@given(ENTRIES, st.lists(PARTS, min_size=1, max_size=2), st.lists(st.integers(1, 3), min_size=1, max_size=3))
def test_breaks_agree_with_brute_force(toy_index, punctuation, entries, parts, lengths):
    index, pattern = toy_index(entries, punctuation=punctuation), " ".join(["??", *parts])
    fitting = {e for e in entries if e.count(" ") == len(parts) and twins.fits(e, pattern)}
    sized = {e for e in entries if list(map(len, e.split())) == lengths}
    for found, expected in (
        (index.pattern(pattern), fitting),
        (index.pattern("*", lengths=lengths, min_length=1), sized),
    ):
        assert set(words_of(found)) <= expected and keys_of(found) == sorted({e.replace(" ", "") for e in expected})


@given(
    twins.dictionaries(2, 3, "abc", fewest=15),
    st.lists(twins.texts(2, 3, "abc"), min_size=2, max_size=3),
    st.sampled_from(["*", "a*", "*b", "?[bc]*", "1*1"]),
    st.sampled_from(["fewest", "common"]),
)
def test_shaped_anagrams_agree_with_brute_force(toy_index, words, answer, pattern, sort):
    text, lengths = "".join(answer), list(map(len, answer))
    index = toy_index([f"{word};50" for word in words], format="csv")
    orders = [p for n in (1, 2, 3) for p in product(words, repeat=n) if sum(map(len, p)) == len(text)]
    orders = [p for p in orders if sorted("".join(p)) == sorted(text) and twins.fits("".join(p), pattern)]
    for options, expected in (
        ({"lengths": lengths}, [p for p in orders if list(map(len, p)) == lengths]),
        ({"max_words": 3}, orders),
    ):
        found = [each.words for each in index.anagrams(text, pattern=pattern, sort=sort, **options)]
        assert set(found) <= set(expected) and sorted(map(sorted, found)) == sorted(
            map(list, {tuple(sorted(p)) for p in expected})
        )
        assert index.anagrams(text, pattern=pattern, **options).count() == len(found)


def test_a_space_is_a_break_unless_it_spaces_out_letters(listed):
    index, _ = listed
    assert words_of(index.pattern("r?d t?p?")) == words_of(index.pattern("r*", lengths="3,4")) == ["red tape"]
    assert words_of(index.pattern("r ? d t o p _")) == words_of(index.pattern("r*", lengths=7)) == ["redtops"]
    assert words_of(index.pattern("*", lengths="(1-3)")) == ["x-ray"]
    assert words_of(index.pattern("* d*")) == ["hot dog"]
    assert words_of(index.pattern("red *", proper=True)) == ["Red Sea", "red tape"]


@pytest.mark.parametrize(("pattern", "lengths"), [("???", "3,4"), ("??? ????", "4,3"), ("* *", "7"), ("*", "3,0")])
def test_lengths_that_cannot_be_met_are_refused(listed, pattern, lengths):
    with pytest.raises(BadInput, match="lengths"):
        listed[0].pattern(pattern, lengths=lengths)


def test_a_phrase_is_one_argument(listed):
    index, scope = listed
    assert index.check(["hot dog", "hot log", "hot lot"], **scope)[:3] == (True, 2, 2)
    assert index.check("hot dog, hot fog", **scope).message.startswith("'hot fog' is not in")
    assert index.ladder("hot dog", "hot lot", via="hot hog", **scope).words[1:] == ("hot hog", "hot log", "hot lot")
    assert index.ladder("hot dog", "hot lot", avoid="hot log", **scope) is None
    found = index.anagrams("hot log dog", include="hot log", sort="fewest", **scope)
    assert [each.words for each in found] == [("hot log", "dog")]
    assert index.check("hot dog hot", **scope).steps == 2


def test_phrases_are_out_of_scope_until_asked_for(index_of):
    index = index_of(LIST, punctuation="phrases", format="lines")
    assert words_of(index.pattern("*")) == ["dog", "hot", "hotdog", "redtops"]
    assert index.rack("hotdog", all_tiles=True)[0].variants is None
    assert len(index.pattern("*", phrases=True)) == 9 and len(index.pattern("*", phrases=True, proper=True)) == 10
    assert [row["word"] for row in index.sql("SELECT word FROM word_list")] == words_of(index.pattern("*"))
    assert next(index.sql("SELECT count(*) n FROM phrase_list"))["n"] == 7 and index.verify().ok
    for typed in ("red tape", "redtape", "hot dog"):
        assert index.word(typed).reason.remedy == ("phrases", True) and index.word(typed, phrases=True).valid
    assert index.check(["hot dog", "hot log"]).message.remedy == ("phrases", True)
    with pytest.raises(BadInput, match="is a phrase"):
        index.ladder("hot dog", "hot log")


def test_the_built_in_phrases_names_and_abbreviations(builtin):
    assert words_of(builtin.pattern("r?d t?p?")) == ["red tape"]
    for entry, scope in {
        "ate in": {"phrases": True},
        "Dutch oven": {"phrases": True},
        "BLT": {"phrases": True},
        "Irish Sea": {"phrases": True, "proper": True},
        "Poulenc": {"proper": True},
    }.items():
        assert builtin.word(entry, **scope)[:2] == (entry, True)
        assert not any(builtin.word(entry, **scope | {option: False}).valid for option in scope)


def test_a_jumbles_last_answer_is_a_listed_phrase_if_there_is_one(builtin):
    found = [each.words for each in builtin.anagrams("pretade", lengths="3,4")]
    assert found[0] == ("red", "tape") and ("pet", "read") in found and found.count(found[0]) == 1
    assert [each.words for each in builtin.anagrams("carthorse", pattern="o????????")] == [("orchestra",)]


@pytest.mark.parametrize(("text", "ignored"), [("c[ao]t", "'[' and ']'"), ("listen.", "'.'"), ("St. Ives", None)])
def test_an_anagram_says_what_it_ignores(builtin, text, ignored):
    notes = run("anagram", text, "--max-words", 2, db=builtin.path).stderr
    assert f"Ignored {ignored}" in notes if ignored else not notes


@pytest.mark.parametrize(
    ("text", "options", "fault"),
    [
        ("???", {"max_words": 2}, "one word only"),
        ("listen", {"lengths": "3,4"}, "has 6 letters"),
        ("listen", {"pattern": "s??"}, "has 6 letters"),
        ("listen", {"lengths": "3,3", "max_words": 1}, "2 words"),
    ],
)
def test_an_anagram_that_cannot_be_obeyed_is_refused(builtin, text, options, fault):
    with pytest.raises(BadInput, match=fault):
        builtin.anagrams(text, **options)


@pytest.mark.parametrize(
    ("pattern", "remedies"), [("n?w y?rk", ["proper"]), ("redt?pe", ["phrases"]), ("p?ulenc", ["proper"]), ("qq?", [])]
)
def test_a_pattern_that_fits_nothing_names_the_scope_in_which_it_would(builtin, pattern, remedies):
    found = builtin.pattern(pattern)
    assert found == [] and [note.remedy.option for note in found.notes] == remedies


def test_a_wider_gap_is_the_break_among_spaced_letters(builtin):
    assert words_of(builtin.pattern("r _ d   t _ p _")) == ["red tape"]


def test_a_card_says_nothing_rather_than_something_false(builtin):
    contraction = builtin.word("we'll", phrases=True)
    assert contraction.valid and (contraction.definition, contraction.senses) == (None, ())
    assert [builtin.word(word).senses[0].part for word in ("ate", "bad", "ball")] == [None, None, "noun"]
    assert "France" in builtin.word("Paris", proper=True).definition


def test_a_meaning_that_nothing_has_is_said_to_be_so(builtin):
    assert "Nothing that fits" in builtin.pattern("c?t", means="xqzzy").notes[0]
    assert not builtin.pattern("c?t", means="feline").notes
