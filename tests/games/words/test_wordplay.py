"""Equations, hidden words and regular expressions, against brute force; and clues and phrases as a solver has them."""

import json
import os
import re
from itertools import product

import pytest
import twins
from conftest import run
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

import wordindex
from wordindex import BadInput, TimedOut

RUNS = ["".join(letters) for size in (1, 2, 3, 4) for letters in product("ab", repeat=size)]
EQUATIONS = {
    "A;~A": lambda a, b, c: [a, a[::-1]],
    "AB;BA;|A|=2": lambda a, b, c: len(a) == 2 and [a + b, b + a],
    "ABC;AC;B": lambda a, b, c: [a + b + c, a + c, b],
    "AB;BC;!=AC": lambda a, b, c: a != c and [a + b, b + c],
    "B;A?B;|AB|>2": lambda a, b, c: len(a + b) > 2 and [b, f"{a}.{b}"],
    "Ab*;*~A*;A=(a*)": lambda a, b, c: a[0] == "a" and [f"{a}b.*", f".*{a[::-1]}.*"],
    "3:AA@;#A": lambda a, b, c: len(a) == 1 and [f"{a}{a}a", f"b{a}"],
    "/Ab;A": lambda a, b, c: [sorted(a + "b"), a],
    "A;/A?": lambda a, b, c: [a, (sorted(a + "a"), sorted(a + "b"))],
    "ab;A": lambda a, b, c: ["ab", a],
}


def fits(word, wanted):
    if isinstance(wanted, str):
        return re.fullmatch(wanted, word)
    return sorted(word) in (wanted if isinstance(wanted, tuple) else [wanted])


@given(st.sets(twins.texts(2, 4, "ab"), min_size=6, max_size=16), st.sampled_from(list(EQUATIONS)))
def test_equations_agree_with_brute_force(index_of, words, text):
    bindings = product(*(RUNS if name in text else ["a"] for name in "ABC"))
    wanted = filter(None, (EQUATIONS[text](*runs) for runs in bindings))
    each_fitting = ([[word for word in words if fits(word, part)] for part in parts] for parts in wanted)
    expected = {solution for fitting in each_fitting for solution in product(*fitting)}
    found = index_of(sorted(words), language="en", format="lines").equation(text)
    assert sorted(each.words for each in found) == sorted(expected)


def test_an_equation_gives_the_best_known_first_and_obeys_its_deadline(builtin):
    found = [each.words for each in builtin.equation("AB;A;B;|A|=4;|B|=4", limit=3000)]
    assert found.index(("football", "foot", "ball")) < 100 < found.index(("moonbeam", "moon", "beam"))
    with pytest.raises(TimedOut):
        list(builtin.equation("AB;BC;CD;DA", timeout=0.2))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("|A|=3", "0 patterns"),
        ("A;|B|=2", "what B is"),
        ("/A", "what A is"),
        ("A;|A|", "no condition"),
        ("a~b", "no variable"),
    ],
)
def test_a_bad_equation_says_what_is_wrong(builtin, text, said):
    with pytest.raises(BadInput, match=said):
        builtin.equation(text)


@given(
    st.sets(twins.texts(2, 5, "ab"), min_size=4, max_size=20), st.lists(twins.texts(1, 3, "ab"), min_size=2, max_size=4)
)
def test_hidden_words_agree_with_brute_force(index_of, words, parts):
    text = " ".join(parts)
    pieces = (text[start:stop] for start in range(len(text)) for stop in range(len(text) + 1))
    runs = {piece.replace(" ", "") for piece in pieces if " " in piece.strip()}
    expected = {(word, False) for word in words & runs} | {(w, True) for w in words if w[::-1] in runs and w != w[::-1]}
    found = index_of(sorted(words), language="en", format="lines").hidden(text)
    assert sorted(each[:2] for each in found) == sorted(expected)


def test_a_hidden_word_takes_a_length_a_pattern_and_a_meaning(builtin):
    text = "Found in cheap artichokes, isn't it?"
    assert builtin.hidden(text, length=4, pattern="t*")[0][:3] == ("trap", True, "cheaP ARTichokes")
    assert builtin.hidden(text, means="Snare (4).")[0].word == "trap"
    assert builtin.hidden("so slow", means="capital city")[0].word == "Oslo"


def test_a_regular_expression_matches_whole_words_and_obeys_its_deadline(index_of):
    index = index_of(["cat", "cats", "café", "murmur", "a" * 60 + "b"], format="lines")
    assert [index.pattern(text, regex=True).words for text in ("C.T", r"(...)\1", "caf[é]")] == [
        ["cat"],
        ["murmur"],
        ["café"],
    ]
    with pytest.raises(TimedOut):
        index.pattern(r"(a|aa)+(a|aa)+\1\2", regex=True, timeout=0.2)
    with pytest.raises(BadInput, match="no regular expression"):
        index.pattern("(ca", regex=True)


@pytest.mark.parametrize(
    ("pattern", "clue", "answers", "among"),
    [
        ("?????", "happy", "merry jolly", 10),
        ("????", "opposite of hot", "cold", 1),
        ("???", "not old", "new", 1),
        ("?????", "composer", "Verdi Elgar", 10),
        ("??????", "flower", "violet", 10),
        ("??", "sailor", "AB", 1),
        ("l?n??n", "capital of England", "London", 1),
    ],
)
def test_a_clue_is_answered_as_a_solver_would(builtin, pattern, clue, answers, among):
    assert set(answers.split()) <= set(builtin.pattern(pattern, means=clue, limit=among).words)


def test_a_clue_searches_names_unless_told_not_to_and_obeys_its_lengths(builtin):
    for told in ({"proper": False}, {"no_proper": True}):
        assert "London" not in builtin.pattern("l?n??n", means="capital of England", **told).words
    found = run("pattern", "r*", "--means", "Official procedure (3,4).", "--json", db=builtin.path).stdout
    words = [each["word"] for each in json.loads(found)["results"]]
    assert words[0] == "red tape" and all(len(re.match(r"[\w']+", word)[0]) >= 3 for word in words)
    assert "Nothing that fits" in builtin.pattern("zz?", means="composer").notes[0]


@pytest.mark.parametrize(
    ("definition", "asked", "is_found"),
    [
        ("ışık verir", "Işık", True),
        ("θάλασσα", "ΘΑΛΑΣΣΑ", True),
        ("зелёное", "зеленое", True),
        ("Straße", "strasse", True),
        ("पानी", "पानी", True),
        ("पेन", "पानी", False),
    ],
)
def test_a_query_and_a_definition_fold_alike(tmp_path, definition, asked, is_found):
    (tmp_path / "list.tsv").write_text(f"word\tdefinition\nαβγ\t{definition}\nδεζ\tother thing\n")
    wordindex.build([tmp_path / "list.tsv"], tmp_path / "index.db")
    assert wordindex.Index(tmp_path / "index.db").pattern("α*", means=asked)[0].fits_meaning == is_found


@pytest.mark.parametrize("phrase", ["made the cut", "quite a catch", "a fair deal"])
def test_a_jumbles_answer_reads_as_english(builtin, phrase):
    found = builtin.anagrams("".join(sorted(phrase)), lengths=list(map(len, phrase.split())), limit=3)
    assert tuple(phrase.split()) in [each.words for each in found]


def test_a_phrase_is_marked_down_only_for_being_mostly_the_text(builtin):
    def first(text, count):
        return [" ".join(each.words) for each in builtin.anagrams(text, limit=count)]

    assert first("the detectives", 1) == ["detect thieves"]
    assert {"twelve plus one", "one plus twelve"} & set(first("eleven plus two", 30))
    assert not {"school master", "master school"} & set(first("schoolmaster", 500))
    assert first("Who am I?", 1) == first("who am i", 1)


def test_the_sentence_model_reranks_and_can_be_read_from_a_folder(builtin, tmp_path):
    if not (packages := os.environ.get("WORDINDEX_MEANING")):
        pytest.skip("set WORDINDEX_MEANING to a folder that has the meaning extra's packages")

    def asked(*line, model):
        return run(
            *line,
            "--json",
            db=builtin.path,
            env=os.environ | {"PYTHONPATH": packages, "XDG_CACHE_HOME": str(tmp_path), "WORDINDEX_MODEL": model},
        )

    clue = "pattern", "??????", "--means", "where bread is made", "--limit", 10
    runs = [asked(*clue, model=model) for model in ("", "off")]
    assert [done.stderr for done in runs if done.returncode] == []
    with_it, without = (json.loads(done.stdout) for done in runs)
    assert with_it != without and "bakery" in {each["word"] for each in with_it["results"][:5]}
    assert json.loads(asked(*clue, model=str(tmp_path / "wordindex" / "model")).stdout) == with_it
    assert ["model" in json.loads(asked("info", model=model).stdout) for model in ("", "off")] == [True, False]
    assert "could not be loaded" in asked(*clue, model=str(tmp_path / "nowhere")).stderr


@pytest.mark.parametrize(
    ("view", "example", "word"),
    [
        ("pattern", "Sailor (2)", "AB"),
        ("hidden", "Snare in cheap artichokes", "trap"),
        ("equation", "Reversals", "level"),
    ],
)
def test_an_example_on_the_page_gives_a_word_with_a_valid_card(page, view, example, word):
    page.goto(f"/?view={view}")
    page.get_by_role("button", name=example).click()
    page.locator(".results").get_by_role("button", name=word, exact=True).first.click()
    expect(page.get_by_role("dialog").locator("dd").first).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("Not valid")


def test_a_question_has_anagrams_on_the_page(page):
    page.goto("/?view=anagram&text=Who+am+I%3F")
    expect(page.locator(".phrases li").first).to_be_visible()
    expect(page.get_by_text("taken for a question mark")).to_be_visible()


def test_a_text_may_end_with_its_lengths(builtin):
    assert {len(each.word) for each in builtin.hidden("Some cheap artichokes (4)")} == {4}
    assert next(builtin.anagrams("Pre-date (3,4)")).words == ("red", "tape")
    for clue in ("Big cat [5]", "Big cat (5 letters)"):
        assert {len(each.key) for each in builtin.pattern("t*r", means=clue)} == {5}


def test_with_a_meaning_a_word_may_hide_inside_one(builtin):
    assert builtin.hidden("Capital in Czechoslovakia", means="Capital (4)")[0].word == "Oslo"
    assert builtin.hidden("brought back in regal style", means="Drink (5)")[0][:2] == ("lager", True)
