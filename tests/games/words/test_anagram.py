import pytest
import twins
from hypothesis import given
from hypothesis import strategies as st

from wordindex import BadInput, TimedOut


def phrases(found):
    return sorted(tuple(sorted(each.words)) for each in found)


@pytest.mark.parametrize("long_text", [1, 99], ids=["weighted", "unweighted"])
@given(twins.dictionaries(1, 4, "abc", fewest=15), twins.texts(4, 11, "abc"), st.integers(1, 5))
def test_anagrams_agree_with_brute_force(toy_index, monkeypatch, long_text, words, text, most):
    monkeypatch.setattr("wordindex.engine.anagrams.splits.LONG_TEXT", long_text)
    index, expected = toy_index(words), twins.anagrams(words, text, most)
    found = list(index.anagrams(text, max_words=most))
    assert phrases(found) == expected
    assert [len(each.words) for each in found] == sorted(map(len, expected))
    assert index.anagrams(text, max_words=most).count() == len(expected)
    for word in expected[-1][:1] if expected else ():
        assert phrases(index.anagrams(text, max_words=most, include=word)) == [p for p in expected if word in p]


@pytest.mark.parametrize("text", ["banana", "aann??", "Ban, ana!"])
def test_one_word_by_default(index_of, text):
    assert phrases(index_of("banana abound ban ana").anagrams(text)) == [("banana",)]


def test_short_words_can_be_let_in_or_kept_out(index_of):
    index = index_of("a at cat act taca")
    assert phrases(index.anagrams("acta", max_words=2)) == [("taca",)]
    assert phrases(index.anagrams("acta", max_words=2, min_length=1)) == [
        ("a", "act"),
        ("a", "cat"),
        ("taca",),
    ]


def test_an_included_word_must_fit(index_of):
    with pytest.raises(BadInput, match="lacks z"):
        index_of("cat zoo").anagrams("catoo", max_words=2, include="zoo")


def test_a_long_phrase_streams_and_stops(builtin):
    text = "the quick brown fox jumps over the lazy dog"
    first = next(builtin.anagrams(text, max_words=8, timeout=60))
    assert sorted("".join(first.words)) == sorted(text.replace(" ", ""))
    with pytest.raises(TimedOut):
        builtin.anagrams(text, max_words=8, timeout=0.2).count()
