"""Adding lists to an index, and taking them out."""

import pytest
from conftest import run, words_of
from test_released import unpacked

import wordindex
from wordindex import BadIndex, BadInput

LISTS = {
    "club.txt": "cat - a pet\nParis - a city\nemu - a bird",
    "grid.dict": "CAT;60\nHOT DOG;55\nERA;20\nDOG;50",
    "extra.csv": "english,french\ndog,chien\nhen,poule",
}
EVERYTHING = """SELECT dictionary, d.word, d.proper, vocab, definition, rating
    FROM dictionary_words d JOIN word_list USING (key) LEFT JOIN rating_list USING (key, dictionary) ORDER BY 1, 2"""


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
