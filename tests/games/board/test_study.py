"""A player's lexicon: reading it from a .kwg, judging a challenge by it, and studying it."""

import csv
import json
import struct

import pytest
from conftest import run

import wordindex
from wordindex import BadInput

WORD, LAST = 1 << 23, 1 << 22


def graph(*nodes):
    """Each node is a tile, its flags, and where its children start."""
    return b"".join(struct.pack("<I", tile << 24 | flags | children) for tile, flags, children in nodes)


AB_ABC_CAB = [(0, LAST, 2), (0, LAST, 0), (1, 0, 4), (3, LAST, 6), (2, WORD | LAST, 5), (3, WORD | LAST, 0)]
AB_ABC_CAB += [(1, LAST, 7), (2, WORD | LAST, 0)]


def words_in(data, folder, **options):
    (folder / "list.kwg").write_bytes(data)
    wordindex.build([folder / "list.kwg"], folder / "index.db", **options)
    return sorted(wordindex.Index(folder / "index.db").pattern("*").words)


def test_a_word_graph_is_read_with_its_alphabets_tiles(tmp_path):
    assert words_in(graph(*AB_ABC_CAB), tmp_path) == ["ab", "abc", "cab"]
    spanish = graph((0, LAST, 2), (0, LAST, 0), (4, LAST, 3), (6, WORD | LAST, 0))
    assert words_in(spanish, tmp_path, language="es-tiles") == ["che"]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (graph(*AB_ABC_CAB[:-1]), "not a whole .kwg"),
        (graph(*AB_ABC_CAB)[:-1], "not a whole .kwg"),
        (graph((0, LAST, 1), (1, WORD | LAST, 1)), "not a whole .kwg"),
        (graph((0, LAST, 1), (29, WORD | LAST, 0)), "more tiles than the 26"),
        (graph((0, LAST, 1), *((n % 2 + 1, WORD | LAST * (n % 2), (n // 2 * 2 + 3) % 81) for n in range(80))), "limit"),
    ],
)
def test_a_word_graph_that_is_cut_short_or_endless_is_refused(tmp_path, data, said):
    with pytest.raises(BadInput, match=said):
        words_in(data, tmp_path)


def test_a_challenge_gets_one_verdict_that_names_no_word(index_of):
    index = index_of("cat dog")
    assert [index.judge(words).valid for words in (["CAT", "dog"], ["cat", "dgo"], ["cat, dog"])] == [True, False, True]
    done = run("judge", "cat", "dgo", "--json", db=index.path)
    assert (json.loads(done.stdout), done.returncode, done.stderr) == ({"valid": False}, 1, "")


def test_racks_are_listed_by_probability_with_their_words_and_hooks(index_of):
    index = index_of("eat tea teas seat heat zax")
    # With no blank, 9 A, 12 E and 6 T; with one of two blanks, any two of those; and with both, any one.
    assert next(index.study(3))[:3] == (1, "AET", 9 * 12 * 6 + 2 * (9 * 12 + 9 * 6 + 12 * 6) + 9 + 12 + 6)
    rows = list(csv.reader(run("study", 3, "--csv", db=index.path).stdout.lstrip("\ufeff").splitlines()))
    assert rows == [["#rack", "answers", "rank"], ["AET", "hs EAT / TEA s", "1"], ["AXZ", "ZAX", "2"]]
    assert [card.rank for card in index.study(3, offset=1, limit=5)] == [2]
