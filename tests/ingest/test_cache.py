"""What builds keep for one another."""

import os
import subprocess
import sys

import pytest
from conftest import ROOT

from wordindex.ingest.cache import ByWord, Cache


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def source(tmp_path):
    (tmp_path / "source").write_text("one two")
    return tmp_path / "source"


def second_word(source, makings):
    return Cache("words", [source], lambda: makings.append(1) or source.read_text().split()).part(1)


def test_parts_are_made_once_and_again_when_their_source_changes(folder, source):
    makings = []
    assert [second_word(source, makings), second_word(source, makings), len(makings)] == ["two", "two", 1]
    source.write_text("three four")
    assert (second_word(source, makings), len(makings)) == ("four", 2)


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-2], lambda data: data[:4] + b"x" + data[5:]])
def test_a_damaged_part_is_mended(folder, source, damage):
    second_word(source, makings := [])
    (part,) = folder.rglob("1")
    part.write_bytes(damage(part.read_bytes()))
    assert [second_word(source, makings), second_word(source, makings), len(makings)] == ["two", "two", 2]


def test_a_folder_that_cannot_be_written_is_done_without(folder, source):
    folder.write_text("a file is in the way")
    assert second_word(source, []) == "two"


def test_what_is_a_month_old_is_cleared_away(folder, source):
    second_word(source, [])
    (old,) = folder.glob("*/words-*")
    os.utime(old, (0, 0))
    source.write_text("three four")
    second_word(source, [])
    assert not old.exists() and len(list(folder.glob("*/words-*"))) == 1


def test_only_the_words_with_the_same_first_letter_are_loaded(folder, source):
    words = ByWord("words", [source], lambda: {"cat": 1, "Cot": 2, "dog": 3})
    assert words.covering(["cub"]) == {"cat": 1, "Cot": 2}
    assert (words.get("dog"), "emu" in words, "" in words) == (3, False, False)


def test_a_small_build_loads_no_slow_library(tmp_path, index_of):
    index_of("cat dog")
    (tmp_path / "list.txt").write_text("cat\ndog\n")
    line = [sys.executable, "-X", "importtime", "-m", "wordindex", "build", "list.txt", "--db", "i.db"]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = {row.rpartition("|")[2].strip() for row in done.stderr.splitlines()}
    assert "typer" in loaded and loaded.isdisjoint({"sqlalchemy", "alembic", "wordfreq"})


def test_a_new_index_starts_from_what_the_migrations_make(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "make-schema", tmp_path / "head.sql"], check=True)
    assert (tmp_path / "head.sql").read_text() == (ROOT / "migrations" / "head.sql").read_text()
