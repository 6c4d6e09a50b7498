"""The user's own edits, and the default index's refreshing of itself."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from conftest import run, run_json
from hypothesis import given
from hypothesis import strategies as st

import wordindex
from wordindex import BadInput

WORDS = "murder murders murdered murdering murderer see saw seen seed can cans caned cat cot cut dot dog etui emu emus"
EMPTY_BOARD = "15/" * 14 + "15"


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text(WORDS.replace(" ", "\n"))
    return tmp_path / "words.txt"


@pytest.fixture
def index(words, tmp_path):
    wordindex.build(words, tmp_path / "index" / "i.db")
    return wordindex.Index(tmp_path / "index" / "i.db")


def gone(index):
    return set(WORDS.split()) - set(index.pattern("*").words)


def test_a_ban_takes_the_words_forms_and_says_which(index):
    assert index.edit(ban="murder").notes == ["Banned murder, and its forms murdered, murdering and murders."]
    assert gone(index) == {"murder", "murders", "murdered", "murdering"}
    index.edit(forget="murder", ban=["see", "can"])
    assert gone(index) == {"see", "saw", "seen", "can", "cans"}
    index.edit(forget="saw")
    assert gone(index) == {"see", "seen", "can", "cans"} and "as a form of see" in index.word("seen").reason


def test_a_ban_holds_in_every_game_and_view(index):
    index.edit(ban="cot")
    assert index.ladder("cat", "dog") is None and "cot" not in index.word("cat").neighbours
    assert {play.word for play in index.board(EMPTY_BOARD, "cotau")} == {"CAT", "CUT"}
    assert not index.word("cot", dictionary="words").valid and "cot" not in index.export_file().split()
    for view in ("word_list", "neighbours"):
        assert list(index.sql(f"SELECT * FROM {view} WHERE key = 'cot'")) == []
    assert index.verify().ok


@given(st.sets(st.text("abc", min_size=2, max_size=4), min_size=2, max_size=12), st.data())
def test_a_board_with_bans_has_the_plays_of_a_list_without_those_words(toy_index, words, data):
    banned = data.draw(st.sets(st.sampled_from(sorted(words)), min_size=1, max_size=len(words) - 1))
    (edited := toy_index(words)).edit(ban=sorted(banned))
    assert edited.board(EMPTY_BOARD, "a??") == toy_index(words - banned).board(EMPTY_BOARD, "a??")


def test_a_rating_sets_the_vocab_and_wins_over_a_lists(index, index_of):
    index.edit(rate={"etui": 70, "cat": 10})
    assert [index.word(word).vocab for word in ("etui", "cat")] == ["basic", "full"]
    assert index.pattern("c?t", min_rating=50).words == ["cot", "cut"]
    assert index.pattern("c?t", vocab="common").words == ["cot", "cut"]
    assert index.pattern("*", min_rating=51).words == ["etui"]
    assert list(index.sql("SELECT vocab, rating FROM word_list WHERE key = 'etui'")) == [
        {"vocab": "basic", "rating": 70}
    ]
    scored = index_of(["CAT;60", "COT;60", "CUT;20"])
    scored.edit(rate=["cat=5", "CUT=99"])
    assert [(m.word, m.rating) for m in scored.pattern("c?t", min_rating=50)] == [("cot", 60), ("cut", 99)]
    scored.edit(add="zat")
    assert [scored.pattern("zat", min_rating=least).words for least in (50, 51)] == [["zat"], []]
    assert next(scored.fill(["c.t"])).rows == ("cut",)


def test_an_added_word_is_a_word_like_any_other(index):
    index.edit(add=["COG", "Zedville", "red tape"])
    assert index.ladders("cat", "dog").count() == 2 and index.word("cog").dictionaries == ("edits",)
    assert [index.word(word).valid for word in ("Zedville", "red tape")] == [False, False]
    assert index.word("Zedville", proper=True).valid and index.word("red tape", phrases=True).valid
    assert index.verify().ok and not wordindex.build(db=index.path).changed
    index.edit(forget=["cog", "zedville", "red tape"])
    assert not index.word("cog").valid and [each.name for each in index.info().dictionaries] == ["words"]


def test_edits_outlast_every_build_and_win_over_every_list(index, words, tmp_path):
    edits = index.edit(add="cog", ban="emu", rate={"cat": 20})
    (other := tmp_path / "other.dict").write_text("CAT;90\nEMUS;90\nDOG;50\n")
    (unwanted := tmp_path / "unwanted.txt").write_text("cog\n")
    builds = [
        {"force": True},
        {"lists": other, "add": True},
        {"remove": "words"},
        {"lists": words, "exclude": unwanted},
    ]
    for options in builds:
        wordindex.build(db=index.path, **options)
        with wordindex.Index(index.path) as now:
            assert now.edit() == edits and now.verify().ok
            assert (now.word("cog").valid, now.word("emus").valid, now.word("cat").rating) == (True, False, 20)


def test_an_edit_keeps_lists_that_have_gone_and_the_users_tables(index, words):
    with closing(sqlite3.connect(index.path)) as connection, connection:
        connection.execute("CREATE TABLE mine AS SELECT 7 AS n")
    words.unlink()
    index.edit(add="cog", ban="emu")
    assert gone(index) == {"emu", "emus"} and list(index.sql("SELECT n FROM mine")) == [{"n": 7}]


def test_a_forced_build_rescues_the_edits_of_a_damaged_index(index, words):
    index.edit(ban="cat")
    with closing(sqlite3.connect(index.path)) as connection, connection:
        connection.execute("DELETE FROM settings")
    wordindex.build(words, index.path, force=True)
    assert not wordindex.Index(index.path).word("cat").valid


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"add": "r2d2"}, "not a letter"),
        ({"ban": " "}, "empty"),
        ({"ban": "cat, cot"}, "Repeat the option"),
        ({"add": "cog", "ban": "COG"}, "in both"),
        ({"rate": "cat"}, "as in etui=20"),
        ({"rate": {"cat": 1.5}}, "whole number"),
        ({"rate": {"cog": 50}}, 'add="cog"'),
        ({"forget": "cat"}, "no edit"),
    ],
)
def test_a_bad_edit_changes_nothing(index, change, message):
    before = index.path.read_bytes()
    with pytest.raises(BadInput, match=message):
        index.edit(**{"ban": "dog"} | change)
    assert index.path.read_bytes() == before and index.word("dog").valid


@pytest.mark.parametrize("change", ["ban='cat'", "add='cog'"])
def test_a_kill_or_a_reader_sees_the_index_as_it_was(index, change):
    before, reader = index.path.read_bytes(), wordindex.Index(index.path)
    script = (
        "import os, sys, wordindex, wordindex.ingest.editing as editing;"
        f"editing.swap_in = lambda *_: os.kill(os.getpid(), 9); wordindex.Index(sys.argv[1]).edit({change})"
    )
    assert subprocess.run([sys.executable, "-c", script, index.path]).returncode == -9
    assert index.path.read_bytes() == before
    index.edit(ban="dog")
    assert reader.word("dog").valid and list(index.path.parent.iterdir()) == [index.path]


def test_edits_at_the_same_time_are_all_kept(index):
    line = [sys.executable, "-m", "wordindex", "edit", "--db", index.path, "--ban"]
    assert [each.wait() for each in [subprocess.Popen([*line, word]) for word in ("cat", "cot", "dog")]] == [0] * 3
    assert gone(wordindex.Index(index.path)) == {"cat", "cot", "dog"}


def test_the_command_says_what_it_did_and_lists_the_edits(index):
    assert "no edits" in run("edit", db=index.path).stderr
    assert (
        run("edit", "--ban", "emu", "--rate", "cat=5", db=index.path).stdout
        == "Banned emu, and its form emus.\nRated cat 5.\n"
    )
    assert run("edit", db=index.path).stdout == "ban\temu\t\t\nban\temus\t\temu\nrate\tcat\t5\t\n"
    assert run_json("edit", db=index.path)["results"][2] == {"action": "rate", "word": "cat", "rating": 5}


def test_a_default_index_of_an_earlier_builtin_list_refreshes_itself(index, tmp_path):
    """A short list stands in for the earlier edition."""
    index.edit(ban="cat")
    (default := tmp_path / "wordindex" / "index.db").parent.mkdir()
    index.path.rename(default)
    with closing(sqlite3.connect(default)) as connection, connection:
        connection.execute(
            """UPDATE settings SET value = json_set(value, '$.lists[0]', 'builtin') WHERE name = 'recipe'"""
        )
        connection.execute("UPDATE dictionaries SET name = 'builtin', path = NULL, stamp = 'earlier'")
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "WORDINDEX_DB": ""}
    assert run("word", "umami", db=default).returncode == 1  # an index that is named is left alone
    first, second = (run("word", "umami", "cat", env=env) for _ in range(2))
    assert [line.split("\t")[1] for line in first.stdout.splitlines()] == ["valid", "invalid"]
    assert "refreshed itself" in first.stderr and (second.stdout, second.stderr) == (first.stdout, "")
    (earlier,) = set(default.parent.iterdir()) - {default}
    assert str(earlier) in first.stderr and not wordindex.Index(earlier).word("umami").valid
