"""Compiled code checks no bounds, so a damaged pack must be refused before any search reads it."""

import shutil
import sqlite3
from array import array
from contextlib import closing, suppress
from random import Random

import pytest
import twins
from conftest import ROOT

import wordindex
from wordindex import BadIndex, BadInput
from wordindex.engine.words import PAGE_WORDS
from wordindex.store.blobs import packed, unpacked
from wordindex.store.rows import Pack

WORDS = "aa ab ba abc acb cab cad bad bed dab deb ace bead abed aced dace cede decade deadbeed"
USERS = {
    "words": lambda index: (
        index.pattern("*", hooks=True, min_anagrams=1),
        index.word("cab"),
        list(index.fill(["...", ".#.", "..."], all=True)),
    ),
    "signatures": lambda index: (index.rack("abcde???"), list(index.anagrams("abcabde", max_words=3))),
    "prefixes": lambda index: (
        list(index.squares(size=2)),
        list(index.squares(size="3x4")),
        list(index.census()),
        index.board("15/" * 7 + "6CAB6" + "/15" * 7, "e??"),
    ),
    "edges": lambda index: (
        list(index.ladders("cab", "bead", moves="substitute,insert,delete,anagram")),
        list(index.graph_longest()),
        index.word("cab"),
    ),
}


@pytest.fixture(scope="module")
def whole(toy_index):
    return toy_index(WORDS.split()).path


@pytest.fixture
def db(whole, tmp_path):
    return shutil.copy(whole, tmp_path / "i.db")


def execute(db, statement, parameters=()):
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        return connection.execute(statement, parameters).fetchall()


@pytest.mark.parametrize("name", USERS)
@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM packs",
        "UPDATE packs SET data = substr(data, 1, length(data) - 4)",
        "UPDATE packs SET data = zeroblob(length(data))",
        "UPDATE packs SET data = 'text'",
        "UPDATE packs SET checksum = checksum + 1",
        "UPDATE packs SET (checksum, data) = (SELECT checksum, data FROM packs WHERE name = 'words' AND first_id = 19)",
    ],
)
def test_a_damaged_pack_is_a_bad_index(db, name, damage):
    execute(db, f"{damage} WHERE name = ?", [name])
    with pytest.raises(BadIndex, match=f"damaged .* --db {db}"):
        USERS[name](wordindex.Index(db))
    assert f"a pack of {name}" in wordindex.Index(db).verify().problems[0]


def scrambled(section, random):
    if isinstance(section, str) or not section or random.random() < 0.15:
        return section[: random.randrange(len(section) + 1)]
    values = array(section.typecode, section)
    value = random.choice([-(2**31), -1, 0, 1, 2, 3, 5, 8, 13, 19, 20, 2**31 - 1])
    values[random.randrange(len(values))] = value % 256**values.itemsize if values.typecode.isupper() else value
    return values


@pytest.mark.parametrize("name", USERS)
def test_wrong_numbers_under_a_right_checksum_never_crash(db, name):
    random, refused = Random(name), 0
    originals = [Pack(*row) for row in execute(db, "SELECT * FROM packs WHERE name = ?", [name])]
    for _ in range(250):
        original = random.choice(originals)
        sections = unpacked(original)
        place = random.randrange(len(sections))
        sections[place] = scrambled(sections[place], random)
        execute(db, "REPLACE INTO packs VALUES (?, ?, ?, ?)", packed(name, original.first_id, sections))
        with wordindex.Index(db) as index, suppress(BadInput):  # a word may have gone missing
            try:
                USERS[name](index)
            except BadIndex:
                refused += 1
        execute(db, "REPLACE INTO packs VALUES (?, ?, ?, ?)", original)
    assert refused > 50


def test_words_on_several_pages_agree_with_brute_force(index_of):
    words = set(Random(1).sample(twins.strings(6, "abcde"), 2 * PAGE_WORDS + 7)) | {"ab", "abcdeab"}
    index = index_of(sorted(words), language=ROOT / "tests" / "toy.toml")
    assert [match.word for match in index.pattern("*")] == sorted(words, key=lambda word: (len(word), word))
    assert {match.word for match in index.rack("abcde??")} == set(twins.rack(words, "abcde??"))
    sixes = sorted(word for word in words if len(word) == 6)
    for word in (sixes[place] for place in (0, PAGE_WORDS - 2, PAGE_WORDS - 1, PAGE_WORDS, 2 * PAGE_WORDS, -1)):
        card = index.word(word)
        assert set(card.neighbours) == {other for other in sixes if twins.is_step(word, other, ["substitute"])}
        assert set(card.anagrams) == {other for other in sixes if twins.is_step(word, other, ["anagram"])}
