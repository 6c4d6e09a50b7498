"""The best answer first: by how often people use words, and never an offensive one where another is as good."""

from itertools import islice

import pytest
import twins
from conftest import run_json, words_of
from hypothesis import given
from hypothesis import strategies as st

import wordindex
from wordindex import BadInput
from wordindex.frequency import zipf_of


def likeliest(index, text, count=None, **options):
    return [" ".join(each.words) for each in islice(index.anagrams(text, sort="common", **options), count)]


@pytest.mark.parametrize(
    ("language", "best_first"),
    [
        ("en", "the house zebra zyzzyva"),
        ("de", "und Straße Dachs Zwirbel"),
        ("tr", "bir ışık kirpi"),
        ("pl", "się żona jeż"),
    ],
)
def test_a_plain_list_is_ranked_by_its_language(index_of, language, best_first):
    index = index_of(sorted(best_first.split()), language=language)
    assert words_of(index.pattern("*", sort="common")) == best_first.split()
    assert index.word(best_first.split()[1]).vocab == "basic" and index.info().ranked


def test_a_word_that_is_frequent_only_as_a_name_or_abbreviation_is_not_common(index_of):
    assert words_of(index_of("house joe texas de walrus").pattern("*", vocab="common")) == ["house", "walrus"]


def test_a_lists_own_figures_win_and_frequency_breaks_their_ties(index_of, tmp_path):
    assert words_of(index_of(["the;10", "zebra;60", "ant;50", "way;50"]).pattern("*", sort="common")) == [
        "zebra",
        "way",
        "ant",
        "the",
    ]
    (tmp_path / "counted").write_text("zebra 900\nant 80\nbee 70\nthe 1\n")
    (tmp_path / "plain").write_text("the\nhouse\n")
    wordindex.build([tmp_path / "counted", tmp_path / "plain"], tmp_path / "i.db")
    assert words_of(wordindex.Index(tmp_path / "i.db").pattern("*", vocab="basic")) == ["house", "zebra"]


def test_a_language_without_frequencies_says_so(index_of, tmp_path):
    with pytest.raises(BadInput, match="in a language that has frequencies"):
        index_of("kato hundo", language="eo").anagrams("kato", sort="common")
    (tmp_path / "own.toml").write_text('letters = "a b"\nfrequencies = "xx"')
    with pytest.raises(BadInput, match=r"choose from .*\bnl\b"):
        index_of("ab", language=tmp_path / "own.toml")


def test_a_short_list_of_rare_words_still_makes_puzzles(index_of):
    made = index_of("wold weld yeld").puzzles(start="wold", end="yeld")
    assert next(made).solution == ("wold", "weld", "yeld") and "any of its words" in made.notes[0]


def test_an_offensive_word_loses_a_tie_but_not_a_shorter_ladder(index_of):
    assert index_of("rare rape rice ripe rire").ladder("rare", "ripe").words == ("rare", "rire", "ripe")
    assert index_of("rare rape ripe race rice").ladder("rare", "ripe").words == ("rare", "rape", "ripe")


@pytest.mark.parametrize(("start", "end"), [("black", "white"), ("jazz", "poop")])
def test_the_builtin_ladders_keep_clean(builtin, start, end):
    offensive = {row["key"] for row in builtin.sql("SELECT key FROM words WHERE flags & 2")}
    assert offensive.isdisjoint(builtin.ladder(start, end).keys[1:-1])
    assert not all(offensive.isdisjoint(each.keys[1:-1]) for each in builtin.ladders(start, end, offensive=True))


def test_one_square_is_clean_and_in_the_best_known_words(index_of):
    assert next(index_of("pat ass tsk awe tee").squares("pat", all=False)).rows == ("pat", "awe", "tee")
    assert next(index_of("pat ass tsk").squares("pat", all=False)).rows == ("pat", "ass", "tsk")
    assert next(index_of("cat ace tee are ten").squares("cat", all=False)).rows == ("cat", "are", "ten")


@given(
    st.dictionaries(twins.texts(2, 4, "abc"), st.integers(1, 99), min_size=12, max_size=25),
    twins.texts(5, 11, "abc"),
    st.integers(2, 5),
)
def test_the_likeliest_phrases_agree_with_brute_force(toy_index, scores, text, most):
    index = toy_index([f"{word};{score}" for word, score in scores.items()], format=None)
    found = [each.words for each in index.anagrams(" ".join(text), sort="common", max_words=most)]
    assert sorted(tuple(sorted(phrase)) for phrase in found) == twins.anagrams(set(scores), text, most)
    zipfs = {row["key"]: zipf_of(row["rarity"]) for row in index.sql("SELECT key, rarity FROM words")}
    costs = [sum(9 - min(zipfs[word], (zipfs[word] + 5.5) / 2) for word in phrase) for phrase in found]
    assert costs == pytest.approx(sorted(costs), abs=0.01)


@pytest.mark.parametrize(
    ("text", "phrase", "among"),
    [
        ("dormitory", "dirty room", 1),
        ("a gentleman", "elegant man", 1),
        ("debit card", "bad credit", 1),
        ("schoolmaster", "the classroom", 1),
        ("Clint Eastwood", "old west action", 50),
    ],
)
def test_the_famous_anagrams_come_early_and_in_order(builtin, text, phrase, among):
    assert phrase in likeliest(builtin, text, among)


def test_the_likeliest_may_have_a_and_i_and_keep_the_text_and_rudeness_for_last(index_of):
    assert likeliest(index_of("a i t am ma mat tam"), "mait", max_words=3) == ["i mat", "i tam"]
    assert likeliest(index_of("pear rape reap pare"), "pear") == ["reap", "pare", "rape", "pear"]
    assert likeliest(index_of("the cat act"), "the cat") == ["the act", "the cat"]


def test_fewest_words_come_first_when_asked(builtin):
    question = ["anagram", "dormitory", "--max-words", "3", "--sort", "fewest"]
    sizes = [len(each["words"]) for each in run_json(*question, db=builtin.path)["results"]]
    assert sizes == sorted(sizes)


def test_an_index_carries_the_credits_for_its_data(builtin, index_of):
    credits = {each["name"]: each["notice"] for each in run_json("info", db=builtin.path)["credits"]}
    assert (
        "Kevin Atkinson" in credits["SCOWL"] and "Princeton" in credits["WordNet"] and "SUBTLEX" in credits["wordfreq"]
    )
    assert [each.name for each in index_of("und", language="de").info().credits] == ["wordfreq"]
    assert index_of("kato", language="eo").info().credits == ()
