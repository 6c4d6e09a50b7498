"""Adding lists to an index, and taking them out."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from conftest import run, words_of
from test_reading import SAMPLES
from test_released import unpacked

import wordindex
from wordindex import BadIndex, BadInput

LISTS = {
    "club.txt": "cat - a pet\nParis - a city\nemu - a bird",
    "grid.dict": "CAT;60\nHOT DOG;55\nERA;20\nDOG;50",
    "extra.csv": "english,french\ndog,chien\nhen,poule",
}
EVERYTHING = """SELECT dictionary, d.word, d.proper, vocab, definition, rating
    FROM dictionary_words d JOIN word_list USING (key) ORDER BY 1, 2"""


@pytest.fixture
def folder(tmp_path):
    for name, text in LISTS.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def contents(db):
    with wordindex.Index(db) as index:
        assert index.verify().ok
        return list(index.sql(EVERYTHING)), list(index.sql("SELECT * FROM phrase_list"))


@pytest.mark.parametrize("gone", [False, True])
def test_adding_and_removing_keep_the_rest_even_if_their_files_are_gone(folder, gone):
    db, own = folder / "i.db", [folder / "club.txt", folder / "grid.dict"]
    wordindex.build(own, db, punctuation="phrases")
    before = contents(db)
    for path in own if gone else ():
        path.unlink()
    added = wordindex.build([folder / "extra.csv"], db, add=True, column="french")
    assert added.dictionaries == {"club": 3, "grid": 4, "extra": 2}
    assert words_of(wordindex.Index(db).pattern("*", dictionary="extra")) == ["chien", "poule"]
    wordindex.build(db=db, remove="extra")
    assert contents(db) == before


def test_a_refresh_reads_each_list_by_its_own_options(folder):
    wordindex.build([folder / "club.txt"], db := folder / "i.db")
    wordindex.build([folder / "extra.csv"], db, add=True, column="french")
    assert not wordindex.build(db=db).changed
    (folder / "extra.csv").write_text("english,french\ncow,vache")
    assert wordindex.build(db=db).dictionaries == {"club": 3, "extra": 1}
    assert wordindex.Index(db).word("vache").valid


def test_a_removed_list_takes_its_definitions_with_it(folder):
    wordindex.build([folder / "club.txt", folder / "grid.dict"], db := folder / "i.db")
    (folder / "grid.dict").unlink()
    wordindex.build(db=db, remove=["club"])
    assert wordindex.Index(db).word("cat").definition != "a pet" and not wordindex.Index(db).word("emu").valid


def test_a_released_index_takes_another_list(folder):
    db = unpacked(folder)
    query = "SELECT * FROM dictionary_words WHERE dictionary <> 'new' ORDER BY 1, 3"
    before = list(wordindex.Index(db).sql(query))
    (folder / "new.txt").write_text("zyzzyva")
    wordindex.build([folder / "new.txt"], db, add=True)
    assert list(wordindex.Index(db).sql(query)) == before and wordindex.Index(db).word("zyzzyva").valid


def test_replacing_says_what_it_dropped(folder):
    run("build", folder / "club.txt", db=folder / "i.db")
    said = run("build", folder / "grid.dict", db=folder / "i.db").stderr
    assert "Dropped club (3 words)" in said and "--add" in said
    assert "Dropped" not in run("build", "--add", folder / "club.txt", db=folder / "i.db").stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [({"remove": "other"}, "Choose from club"), ({"remove": "club"}, "no dictionary"), ({"add": True}, "Give both")],
)
def test_a_bad_change_leaves_the_index_alone(folder, options, message):
    wordindex.build([folder / "club.txt"], db := folder / "i.db")
    before = db.read_bytes()
    with pytest.raises(BadInput, match=message):
        wordindex.build(db=db, **options)
    with pytest.raises(BadInput, match="alphabet"):
        wordindex.build([folder / "grid.dict"], db, add=True, language="de")
    with pytest.raises(BadIndex, match="no index"):
        wordindex.build(db=folder / "none.db", remove="club")
    assert db.read_bytes() == before


def test_removing_gives_what_a_fresh_build_would_though_the_kept_file_is_gone(tmp_path):
    one, two = tmp_path / "one.tsv", tmp_path / "two.tsv"
    one.write_text("word\tcount\tdefinition\ncat\t900\tfirst pet\ndog\t1\tfirst hound\nemu\t5\tfirst bird\nhen\t2\t")
    two.write_text("word\tcount\tdefinition\ncat\t1\tsecond pet\ndog\t900\tsecond hound\nowl\t5\t\nyak\t2\t")
    wordindex.build([two], tmp_path / "fresh.db")
    wordindex.build([one, two], db := tmp_path / "i.db")
    two.unlink()
    wordindex.build(db=db, remove="one")
    assert contents(db) == contents(tmp_path / "fresh.db")
    cards = map(wordindex.Index(db).word, ["cat", "dog"])
    assert [(card.definition, card.vocab) for card in cards] == [("second pet", "full"), ("second hound", "basic")]


@pytest.mark.parametrize("origin", ["standard input", "is gone"])
def test_a_list_that_cannot_be_read_again_is_dropped_only_with_replace(folder, origin):
    db, club = folder / "i.db", folder / "club.txt"
    run("build", club if origin == "is gone" else "-", db=db, input="cat\nemu")
    club.unlink()
    before, refused = db.read_bytes(), run("build", folder / "grid.dict", db=db)
    assert (refused.returncode, db.read_bytes()) == (2, before)
    assert origin in refused.stderr and "--replace" in refused.stderr
    assert run("build", folder / "grid.dict", "--replace", db=db).returncode == 0
    assert not wordindex.Index(db).word("emu").valid


@pytest.mark.parametrize("change", [{"force": True}, {"lists": ["grid.dict"]}, {"lists": ["grid.dict"], "add": True}])
def test_a_users_tables_and_views_outlive_a_rebuild(folder, change, monkeypatch):
    monkeypatch.chdir(folder)
    wordindex.build(["club.txt"], "i.db")
    with closing(sqlite3.connect("i.db")) as connection:
        connection.executescript(
            """CREATE TABLE notes (key TEXT PRIMARY KEY, note); INSERT INTO notes VALUES ('cat', 'used in May');
            CREATE VIEW noted AS SELECT word, note FROM word_list JOIN notes USING (key)"""
        )
    assert wordindex.build(db="i.db", **change).changed
    assert list(wordindex.Index("i.db").sql("SELECT * FROM noted")) == [{"word": "cat", "note": "used in May"}]


@pytest.fixture
def excluding(tmp_path, monkeypatch):
    """Builds i.db from a.txt less ex.txt, and gives a function that lists its words."""
    monkeypatch.chdir(tmp_path)
    for name, text in {"a": "cat\ndog\nemu", "b": "dog\nhen\nowl", "ex": "dog", "more": "owl"}.items():
        (tmp_path / f"{name}.txt").write_text(text)
    wordindex.build(["a.txt"], "i.db", exclude=["ex.txt"])
    return lambda: " ".join(words_of(wordindex.Index("i.db").pattern("*")))


@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"lists": ["b.txt"], "add": True}, "cat emu hen owl"),
        ({"lists": ["b.txt"], "add": True, "exclude": ["more.txt"]}, "cat emu hen"),
        ({"lists": ["a.txt"], "force": True}, "cat emu"),
        ({"lists": ["a.txt"], "add": True, "force": True}, "cat emu"),
        ({"force": True}, "cat emu"),
        ({"remove": "ex"}, "cat dog emu"),
    ],
)
def test_excluded_words_stay_excluded_until_their_list_is_removed(excluding, tmp_path, moved, change, words):
    if moved:
        (tmp_path / "ex.txt").unlink()
    wordindex.build(db="i.db", **change)
    assert excluding() == words


@pytest.mark.parametrize("together", [False, True])
def test_the_later_list_rates_an_entry(tmp_path, together):
    main, mine, db = SAMPLES / "lists" / "main.dict", SAMPLES / "lists" / "mine.dict", tmp_path / "i.db"
    wordindex.build([main, mine] if together else [main], db)
    if not together:
        wordindex.build([mine], db, add=True)
    index = wordindex.Index(db)
    assert (index.word("oreo").rating, index.word("oreo", dictionary="main").rating) == (5, 60)
    assert (index.word("oreo").vocab, words_of(index.pattern("*", min_rating=50))) == ("full", ["era"])


def test_a_list_that_has_moved_keeps_its_place_when_it_is_added_again(tmp_path):
    main, mine = (Path(shutil.copy(SAMPLES / "lists" / name, tmp_path)) for name in ("main.dict", "mine.dict"))
    wordindex.build([main, mine], db := tmp_path / "i.db")
    assert list(wordindex.build([main.rename(tmp_path / "moved.dict")], db, add=True).dictionaries) == ["main", "mine"]
    assert wordindex.Index(db).word("oreo").rating == 5


def test_words_that_an_earlier_release_excluded_do_not_come_back_unasked(tmp_path):
    db, new, banned = unpacked(tmp_path, 2), tmp_path / "new.txt", tmp_path / "banned.txt"
    new.write_text("gore\nzyzzyva")
    with pytest.raises(BadInput, match="would lose the excluded words banned"):
        wordindex.build([new], db, add=True)
    banned.write_text("gore\nslag\n")
    wordindex.build([new], db, add=True, exclude=[banned])
    assert [wordindex.Index(db).word(word).valid for word in ("gore", "zyzzyva")] == [False, True]
