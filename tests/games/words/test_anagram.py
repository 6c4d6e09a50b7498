import json

import pytest
import twins
from conftest import run, run_json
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
def test_fewest_first_gives_one_word_unless_asked_for_more(index_of, text):
    assert phrases(index_of("banana abound ban ana").anagrams(text, sort="fewest")) == [("banana",)]


def test_short_words_can_be_let_in_or_kept_out(index_of):
    index = index_of("a at cat act taca")
    assert phrases(index.anagrams("acta", max_words=2, sort="fewest")) == [("taca",)]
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


def test_the_likeliest_come_first_every_way_in(builtin):
    as_json = run_json("anagram", "dormitory", "--limit", 1, db=builtin.path)["results"][0]["words"]
    piped = run("anagram", "dormitory", "--limit", 1, db=builtin.path).stdout.split()
    in_sql = next(builtin.sql("""SELECT anagram('dormitory', '{"limit": 1}') ->> '$[0].words' AS words"""))["words"]
    assert (
        list(next(builtin.anagrams("dormitory")).words) == as_json == piped == json.loads(in_sql) == ["dirty", "room"]
    )


@pytest.mark.parametrize("ranked_alike", [False, True])
def test_holding_few_of_the_likeliest_at_a_time_changes_nothing(index_of, monkeypatch, ranked_alike):
    words = [word for size in (2, 3) for word in twins.strings(size, "abc")]
    index = index_of([f"{word};{50 if ranked_alike else number * 7 % 60}" for number, word in enumerate(words)])
    at_once = list(index.anagrams("aaabbbccc", max_words=4))
    monkeypatch.setattr("wordindex.engine.anagrams.likeliest.MOST_HELD", 7)
    assert list(index.anagrams("aaabbbccc", max_words=4)) == at_once
    assert phrases(at_once) == twins.anagrams(set(words), "aaabbbccc", 4) and len(at_once) > 100
