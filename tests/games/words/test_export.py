"""Writing the words in scope to a file."""

import csv
import json

import pytest
from conftest import run

import wordindex


@pytest.fixture(scope="module")
def index(index_of):
    return index_of(["a", "zymurgy", "cat", "Paris", "shit", "café", "ice cream"], language="en")


def exported(index, path, *options):
    done = run("export", "--output", path, *options, db=index.path)
    assert (done.returncode, done.stdout) == (0, "") and "Credit SCOWL, WordNet and wordfreq" in done.stderr
    assert "Princeton University" in path.with_name(f"{path.name}.credits").read_text("utf-8")
    return path.read_text("utf-8-sig")


def test_text_has_the_words_in_scope_in_order(index, tmp_path):
    assert exported(index, tmp_path / "w.txt") == "a\ncafé\ncat\nshit\nzymurgy\n"
    assert (
        exported(index, tmp_path / "w.txt", "--clean", "--proper", "--phrases", "--min-length", 5)
        == "ice cream\nParis\nzymurgy\n"
    )
    assert index.export_file(max_length=1) == "a\n"


def test_csv_and_json_say_what_is_known_of_each_word(index, tmp_path):
    rows = {row["word"]: row for row in csv.DictReader(exported(index, tmp_path / "w.csv", "--proper").splitlines())}
    cat = rows["cat"]
    assert (cat["vocab"], cat["definition"], rows["shit"]["grade"]) == ("basic", "a furry pet that purrs", "offensive")
    assert 4 < float(cat["frequency"]) < 5.5 and "capital" in rows["Paris"]["definition"]
    whole = json.loads(exported(index, tmp_path / "w.json"))
    assert [credit["name"] for credit in whole["credits"]] == ["SCOWL", "WordNet", "wordfreq"]
    assert whole["words"][2].items() >= {"word": "cat", "vocab": "basic", "frequency": float(cat["frequency"])}.items()


@pytest.mark.parametrize("ending", ["txt", "csv", "json", "dict"])
def test_each_form_builds_an_index_of_the_same_words_and_bands(builtin, tmp_path, ending):
    path = tmp_path / f"w.{ending}"
    exported(builtin, path, "--max-length", 3, "--min-length", 3)
    wordindex.build(path, tmp_path / "again.db")
    again = wordindex.Index(tmp_path / "again.db")
    assert again.pattern("*").column("key") == builtin.pattern("???").column("key")
    if ending == "dict":
        assert again.pattern("*", vocab="common").column("key") == builtin.pattern("???", vocab="common").column("key")


def test_a_crossword_list_keeps_its_ratings(index_of):
    index = index_of(["CAT;61", "ETUI;15", "REDTAPE;50"])
    index.edit(rate={"etui": 5})
    assert index.export_file(kind="dict") == "CAT;61\nETUI;5\nREDTAPE;50\n"


def test_a_definition_is_no_formula(index_of):
    assert "'=1+1" in index_of(["word,definition", "cat,=1+1", "dog,a pet"]).export_file(kind="csv")


def test_nothing_is_written_over_a_list_or_for_an_empty_scope(tmp_path):
    (words := tmp_path / "words.txt").write_text("cat\n")
    wordindex.build(words, db := tmp_path / "i.db")
    assert run("export", "--output", words, db=db).returncode == 2 and words.read_text() == "cat\n"
    assert run("export", "--min-length", 9, "--output", tmp_path / "none.txt", db=db).returncode == 1
    assert not (tmp_path / "none.txt").exists()
