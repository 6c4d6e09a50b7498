"""The two promises: programs keep working, and stored data keeps opening. `tests/released` has the record."""

import json
import lzma
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from conftest import ROOT
from surface import surface
from typer.testing import CliRunner

import wordindex
from wordindex.cli.app import make_app

RELEASED = ROOT / "tests" / "released"
FORMATS = (1, 2)
HUNT = "square --size 4 --all --vocab basic"
# What a release offered and this one does not, by the words with which the changelog gives the upgrade step.
GONE = {"sql rating_list.": "`rating_list`"}


def recorded(format, name):
    return RELEASED / f"format{format}" / name


ANSWERS = {each: json.loads(lzma.decompress(recorded(each, "answers.json.xz").read_bytes())) for each in FORMATS}


def unpacked(folder, format=1):
    (folder / "index.db").write_bytes(lzma.decompress(recorded(format, "index.db.xz").read_bytes()))
    return folder / "index.db"


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    return {each: wordindex.Index(unpacked(tmp_path_factory.mktemp("released"), each)).path for each in FORMATS}


def ask(question, db):
    arguments = [*shlex.split(question), "--json", "--db", str(db)]
    done = CliRunner().invoke(make_app(arguments[:1]), arguments, catch_exceptions=False)
    return {"status": done.exit_code, "json": json.loads(done.stdout), "notes": done.stderr}


def promised(value, released):
    """A JSON value with only the fields that the released one has, since a new field is no break."""
    if (value, released) == ("familiar", "full"):  # the changelog's upgrade step
        return released
    if value == "" and str(released).startswith("offensive term"):  # taco's definition is no longer a slur
        return released
    if isinstance(value, dict) and isinstance(released, dict):
        return {name: promised(value[name], released[name]) for name in value.keys() & released.keys()}
    if isinstance(value, list) and isinstance(released, list) and len(value) == len(released):
        return list(map(promised, value, released))
    return value


def without_clues(answer):
    """A better clue or grade is no break, so only their number and kind are compared."""
    answer = json.loads(json.dumps(answer))
    for puzzle in (each for each in answer.get("results", ()) if "clues" in each):
        puzzle["clues"] = [clue if clue == "a small bed" else bool(clue) for clue in puzzle["clues"]]
        puzzle["difficulty"] = puzzle["difficulty"] in ("easy", "medium", "hard")
    return answer


def is_ranked(question):
    """A better ranking is no break, so long as every released result is still there."""
    by_likelihood = question.startswith("anagram") and ("--sort common" in question or "--lengths" in question)
    return by_likelihood or "--means" in question


def words_in(result):
    return tuple(sorted(result.get("words") or [result["word"]]))


def test_nothing_has_gone_from_the_surface_without_an_upgrade_step(opened):
    released = set((RELEASED / "surface.txt").read_text("utf-8").splitlines())
    gone = released - surface(ROOT / "docs", opened[2])
    assert [line for line in gone if not line.startswith(tuple(GONE))] == []
    assert [words for words in GONE.values() if words not in (ROOT / "CHANGELOG.md").read_text("utf-8")] == []


@pytest.mark.parametrize(("format", "question"), [(each, question) for each in FORMATS for question in ANSWERS[each]])
def test_a_released_index_gives_the_released_answers_and_is_not_written_to_again(opened, format, question):
    db, released = opened[format], ANSWERS[format][question]
    before = db.read_bytes()
    # The changelog's upgrade step, for a program that relies on the order in which anagrams came by default.
    relies_on_the_order = question.startswith("anagram") and "--sort" not in question and "--lengths" not in question
    if "--limit" in question and is_ranked(question):
        everything = ask(question.partition(" --limit")[0], db)["json"]["results"]
        assert set(map(words_in, released["json"]["results"])) <= set(map(words_in, everything))
        return
    answer = ask(f"{question} --sort fewest" if relies_on_the_order else question, db)
    assert answer["status"] == released["status"]
    if "FROM bitsets" in question:  # nor is the set of a new vocab
        answer["json"]["results"] = [row for row in answer["json"]["results"] if row["name"] != "familiar"]
    assert without_clues(promised(answer["json"], released["json"])) == without_clues(released["json"])
    assert (db.read_bytes(), list(db.parent.iterdir())) == (before, [db])


@pytest.mark.parametrize("format", FORMATS)
def test_a_released_checkpoint_resumes(opened, format, tmp_path):
    resumed = ask(f"{HUNT} --checkpoint {shutil.copy(recorded(format, 'hunt.jsonl'), tmp_path)}", opened[format])
    released = ANSWERS[format][HUNT]["json"]
    assert promised(resumed["json"], released) == released and "Resumed after" in resumed["notes"]


def rows_of(db, table):
    """Of `words`, all but what the grades and the new vocab change."""
    kept = "id, key, spelling, variants, length, signature, score, rarity, flags & 5, component"
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute(f"SELECT {kept if table == 'words' else '*'} FROM {table}").fetchall()


@pytest.mark.parametrize("format", FORMATS)
def test_opening_migrates_without_the_lists_and_shows_progress(format, tmp_path):
    db, steps = unpacked(tmp_path, format), []
    tables = ["words", "entries", "edges", "definitions"]
    before = [rows_of(db, table) for table in tables]
    index = wordindex.Index(db, progress=lambda *step: steps.append(step))
    assert steps and not any(Path(each.path).exists() for each in index.info().dictionaries)
    assert [rows_of(db, table) for table in tables] == before and rows_of(db, "alembic_version") == [("0003",)]
    assert index.verify().ok and [credit.name for credit in index.info().credits][:2] == ["SCOWL", "WordNet"]


def test_a_released_lists_own_definitions_are_indexed_as_they_are_now_searched(tmp_path):
    with closing(sqlite3.connect(db := unpacked(tmp_path, 2))) as connection, connection:
        sense = connection.execute("INSERT INTO senses (definition) VALUES ('ещё Ёлка')").lastrowid
        connection.execute(
            "INSERT INTO meanings (rowid, gloss, synonyms, related) VALUES (?, 'ещё Ёлка', '', '')", [sense]
        )
    found = wordindex.Index(db).sql("SELECT rowid FROM meanings WHERE meanings MATCH 'елка'")
    assert list(found) == [{"rowid": sense}]


@pytest.mark.parametrize("format", FORMATS)
def test_upgrade_says_what_it_did(format, tmp_path):
    db = unpacked(tmp_path, format)
    assert [ask("upgrade", db)["json"] for _ in range(2)] == [{"was": format, "format": 3}, {"was": 3, "format": 3}]


@pytest.mark.parametrize("format", FORMATS)
def test_an_index_that_cannot_be_written_is_read_through_one_migrated_copy(format, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    db, steps = unpacked(tmp_path, format), []
    db.chmod(0o444)
    before = db.read_bytes()
    assert wordindex.Index(db).word("cat").valid
    again = wordindex.Index(db, progress=lambda *step: steps.append(step))
    assert list(again.sql("SELECT word FROM word_list WHERE key = 'cat'")) == [{"word": "cat"}]
    assert (steps, db.read_bytes(), again.path) == ([], before, db)


def test_a_kill_in_mid_upgrade_loses_nothing(tmp_path):
    db = unpacked(tmp_path)
    before = db.read_bytes()
    script = (
        "import os, sys, wordindex, wordindex.lexicon.packing as packing;"
        "packing.signature_pack = lambda *_: os.kill(os.getpid(), 9); wordindex.Index(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, db]).returncode == -9
    assert db.read_bytes() == before and len(list(tmp_path.iterdir())) > 1
    assert wordindex.upgrade(db).was == 1 and wordindex.Index(db).verify().ok and list(tmp_path.iterdir()) == [db]


@pytest.mark.parametrize(
    ("number", "digest"),
    [
        ("0001", "deadc39c8929e990571e8372452d95a4cc1826fb94b11e0cb1441fc3331c2d23"),
        ("0002", "249422389c390c371ef7c5831d4a5a9c96a3b7894d92a02664e55376b1c83c7f"),
    ],
)
def test_a_released_migration_is_never_edited(number, digest):
    (path,) = (ROOT / "migrations" / "versions").glob(f"{number}_*.py")
    assert sha256(path.read_text("utf-8").encode()).hexdigest() == digest


@pytest.mark.parametrize("format", FORMATS)
def test_a_migrated_index_gets_the_grades(format, tmp_path):
    """No released index has such words, so three of its words are respelt, each keeping its place among the keys."""
    db = unpacked(tmp_path, format)
    with closing(sqlite3.connect(db)) as connection, connection:
        for word, flags in (("cunt", 2), ("stupid", 2), ("pansy", 2)):
            query = "SELECT max(id) FROM words WHERE length = ? AND key < ?"
            (place,) = connection.execute(query, (len(word), word)).fetchone()
            connection.execute(
                "UPDATE words SET key = ?1, spelling = ?1, flags = ?2 WHERE id = ?3", (word, flags, place)
            )
    index = wordindex.Index(db)
    assert [index.word(word).grade for word in ("cunt", "stupid", "pansy", "cat")] == ["offensive", "unfit", None, None]
    assert [index.word(word, clean=True).valid for word in ("cunt", "stupid", "pansy")] == [False, False, True]
    assert (index.word("cat").frequency is None) == (format == 1)  # which did not know its language's frequencies
