"""Ranking by meaning, and a card's senses. The senses expected are WordNet's."""

import os
import sqlite3
from contextlib import closing

import pytest
from conftest import run_json, words_of
from test_released import unpacked

import wordindex
from wordindex import BadInput, TimedOut


@pytest.mark.parametrize(
    ("pattern", "clue", "answer"),
    [
        ("c???a?", "breakfast grain", "cereal"),
        ("b???", "sloping land beside a river", "bank"),
        ("b???", "financial institution", "bank"),
        ("q????", "rapid", "quick"),
        ("?a?e", "red ___ (bureaucracy)", "tape"),
        ("g????", "honking birds", "geese"),
        ("?? ??", "proceed", "go on"),
    ],
)
def test_the_answer_to_a_clue_comes_first(builtin, pattern, clue, answer):
    assert builtin.pattern(pattern, means=clue)[0].word == answer


def test_all_that_fits_is_ranked_and_shows_the_sense_that_fitted(builtin):
    found = builtin.pattern("b?n?", means="sloping land beside a river")
    assert {each.key for each in found} == {each.key for each in builtin.pattern("b?n?", proper=True, phrases=True)}
    assert found[0].definition == "sloping land" and builtin.pattern("b?n?", means="river", limit=3).complete is False
    assert "goon" not in words_of(builtin.pattern("g???", means="proceed", sort="alpha"))


def test_a_lists_own_definitions_are_searched_in_any_language(index_of):
    index = index_of(["kot\tzwierzę, które miauczy", "koc\tciepłe okrycie", "kos\tczarny ptak"], language="pl")
    found = run_json("pattern", "ko?", "--means", "Ptak", db=index.path)["results"]
    assert (found[0]["word"], found[0]["definition"], len(found)) == ("kos", "czarny ptak", 3)
    assert [tuple(sense) for sense in index.word("kos").senses] == [("kos", None, "czarny ptak")]


def test_a_plain_english_list_gets_the_built_in_senses(index_of):
    index = index_of("REDTAPE REDTOPS RETYPED AHAB ARAB")
    assert index.pattern("re?????", means="bureaucratic procedure")[0].word == "redtape"


@pytest.mark.parametrize("clue", ['cat" OR "dog', "NEAR(a b) AND -cat*", "gloss: cat^", "the of", "x\0cat"])
def test_a_clue_is_never_taken_for_a_search_expression(builtin, clue):
    assert len(builtin.pattern("ca?", means=clue)) == len(builtin.pattern("ca?", proper=True, phrases=True))


def test_what_cannot_be_searched_says_why(builtin, index_of, tmp_path):
    with pytest.raises(BadInput, match="Give from 1 to 30 words"):
        builtin.pattern("c?t", means="?!")
    with pytest.raises(BadInput, match="has none"):
        index_of("kot kos", language="pl").pattern("ko?", means="ptak")
    with pytest.raises(TimedOut):
        builtin.pattern("*", means="animal", timeout=0.05)
    assert wordindex.Index(unpacked(tmp_path)).pattern("c??", means="feline")[0].word == "cat"


def test_a_card_shows_the_main_senses_of_the_spelling_asked_for(builtin):
    senses = builtin.word("bank").senses
    assert senses[0].definition == builtin.word("bank").definition and 3 <= len(senses) <= 5
    assert {"noun", "verb"} == {sense.part for sense in senses}
    assert {sense.word for sense in builtin.word("geese").senses} == {"goose"}
    assert [sense.word for sense in builtin.word("turkey", proper=True).senses] == ["turkey", "Turkey"]
    assert builtin.word("go on", phrases=True).definition.startswith("continue")
    assert not any("continue" in sense.definition for sense in builtin.word("goon", phrases=True).senses)


def test_sql_can_search_the_meanings(builtin):
    query = "SELECT definition FROM meanings JOIN senses ON id = meanings.rowid WHERE meanings MATCH 'synonyms: peck'"
    assert any("dry measure" in row["definition"] for row in builtin.sql(query))


@pytest.mark.parametrize("child", ["succeeds", "fails"])
def test_meanings_written_by_another_process_are_the_same(index_of, monkeypatch, child):
    def dump(index):
        with closing(sqlite3.connect(index.path)) as connection:
            tables = ("definitions", "relations", "senses", "word_senses", "meanings_data", "meanings_docsize")
            return [connection.execute(f"SELECT * FROM {table}").fetchall() for table in tables]

    alone, forks, fork = dump(index_of("cat dog hot cold wet dry")), [], os.fork
    monkeypatch.setattr("wordindex.ingest.build._WORTH_A_PROCESS", 0)
    monkeypatch.setattr("wordindex.store.alongside._can_fork", lambda: True)
    monkeypatch.setattr("os.fork", lambda: forks.append(1) or fork())
    if child == "fails":
        monkeypatch.setattr("wordindex.store.alongside.Writer", None)
    assert all(alone) and dump(index_of("cat dog hot cold wet dry")) == alone and forks


def test_a_clue_does_not_hold_its_answer(builtin):
    assert "happy" not in builtin.pattern("?????", means="happy", limit=20).words
