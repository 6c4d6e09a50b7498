"""The package as others build on it: what it shows of itself, and an Index in other processes."""

import inspect
import json
import multiprocessing
import pickle
import pydoc
import sqlite3
import subprocess
import sys
import tracemalloc
from contextlib import closing
from pathlib import Path, PureWindowsPath
from typing import get_type_hints

import pytest
from conftest import ROOT, run_json, words_of

import wordindex
from wordindex import BadIndex, Index
from wordindex.store.format import uri_of

METHODS = [each for name, each in inspect.getmembers(Index) if inspect.isfunction(each) and name[0] != "_"]


def test_help_shows_the_index_and_every_option():
    assert all(text in pydoc.render_doc(wordindex, renderer=pydoc.plaintext) for text in ("class Index", "build("))
    shown = pydoc.render_doc(Index.rack, renderer=pydoc.plaintext)
    assert "min_length: int = 2" in shown and "all_tiles: Only words that use the whole rack." in shown


@pytest.mark.parametrize("function", [*METHODS, wordindex.build, wordindex.upgrade], ids=lambda each: each.__name__)
def test_type_hints_resolve_and_no_option_is_hidden(function):
    assert "return" in get_type_hints(function) and "options" not in inspect.signature(function).parameters


@pytest.mark.parametrize(
    ("name", "arguments"), {"rack": ["tac"], "ladders": ["cat", "cot"], "anagrams": ["tac"], "squares": ["cat"]}.items()
)
def test_the_defaults_shown_are_those_used(index_of, name, arguments):
    method = getattr(index_of("cat cot act are ten"), name)
    bound = inspect.signature(method).bind(*arguments)
    bound.apply_defaults()
    assert list(method(*bound.args, **bound.kwargs)) == list(method(*arguments)) != []


def test_the_stub_for_editors_is_current(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "make-stub", tmp_path / "stub"], check=True)
    assert (tmp_path / "stub").read_text() == (ROOT / "wordindex" / "__init__.pyi").read_text()


def test_results_are_exported_and_have_the_commands_json(index_of):
    index = index_of("cat cot dot")
    assert isinstance(index.rack("tac")[0], wordindex.Match) and isinstance(
        index.ladder("cat", "dot"), wordindex.Ladder
    )
    assert wordindex.to_json(index.rack("ta?")) == run_json("rack", "ta?", db=index.path)
    assert wordindex.to_json(index.ladders("cat", "dot")) == run_json("ladder", "cat", "dot", db=index.path)
    assert json.dumps(wordindex.to_json(index.word("cut"))).startswith('{"word": "cut", "valid": false')


def test_an_index_and_its_answers_pickle(index_of):
    index = index_of("cat cot Dot")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        racks, card = pool.map(index.rack, ["tac", "toc"]), pool.apply(index.word, ["dot"])
    assert list(map(words_of, racks)) == [["cat"], ["cot"]] and card.reason.remedy == ("proper", True)
    assert pickle.loads(pickle.dumps(index)).path == index.path


FORKING = """
import os, sys, threading, wordindex
def ask(index):
    return index.word("care").valid and index.rack("retain?") and next(index.sql("SELECT 1 AS one"))["one"]
def keep_asking():
    global index
    while True:
        index = wordindex.Index(sys.argv[1])
        ask(index), index.info()
index = wordindex.Index(sys.argv[1])
threading.Thread(target=keep_asking, daemon=True).start()
for _ in range(15):
    threading.Event().wait(0.013)
    if not (child := os.fork()):
        os._exit(0 if ask(index) else 1)
    assert os.waitpid(child, 0)[1] == 0
os._exit(0)
"""


def test_a_child_works_whatever_another_thread_was_doing(builtin):
    subprocess.run([sys.executable, "-c", FORKING, builtin.path], check=True, timeout=120)


def test_sql_reads_the_same_file_as_the_rest_and_not_after_closing(tmp_path):
    (words := tmp_path / "words").write_text("cat")
    wordindex.build(words, db := tmp_path / "i.db")
    used, unused = Index(db), Index(db)
    unread = used.sql("SELECT key FROM words")
    words.write_text("dog")
    wordindex.build(words, db)
    for index in (used, unused):
        assert list(index.sql("SELECT key FROM words")) == [{"key": "cat"}] and index.word("cat").valid
    used.close()
    for reading in (lambda: used.sql("SELECT 1"), lambda: list(unread)):
        with pytest.raises(BadIndex, match="closed"):
            reading()


def test_a_rebuild_is_not_spoilt_by_another_clients_log(tmp_path):
    (words := tmp_path / "words").write_text("cat")
    wordindex.build(words, db := tmp_path / "i.db")
    with closing(sqlite3.connect(db)) as other:
        other.executescript("PRAGMA journal_mode = WAL; CREATE TABLE mine AS SELECT * FROM words; DELETE FROM packs")
        log = Path(f"{db}-wal").read_bytes()
    Path(f"{db}-wal").write_bytes(log)
    words.write_text("dog\nemu")
    wordindex.build(words, db)
    assert Index(db).verify().ok and words_of(Index(db).pattern("*")) == ["dog", "emu"]


def test_a_windows_network_path_has_no_authority():
    assert uri_of(PureWindowsPath(r"\\server\share\a #1.db")) == "file:////server/share/a%20%231.db?mode=ro"
    assert uri_of(PureWindowsPath(r"C:\a.db")) == "file:///C:/a.db?mode=ro"


def test_scopes_are_forgotten_once_they_hold_too_much(index_of, monkeypatch):
    monkeypatch.setattr("wordindex.lexicon.library.SCOPE_BYTES", 1_000_000)
    index = index_of(["cat;60", "act;20"])

    def held_after(scopes):
        for least in scopes:
            plays = index.board("15/" * 14 + "15", "cat", min_rating=least)
            assert {play.word for play in plays} == {
                word for word, rating in (("CAT", 60), ("ACT", 20)) if rating >= least
            }
        return tracemalloc.get_traced_memory()[0]

    held_after(range(2))
    tracemalloc.start()
    try:
        assert held_after(range(2, 100)) < 1_500_000
    finally:
        tracemalloc.stop()
