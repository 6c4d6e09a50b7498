"""Answers that are published, or come from an independent brute force, on real lists."""

from collections import Counter

import pytest
from conftest import ROOT, words_of

import wordindex


def test_knuths_five_letter_graph(lists, tmp_path):
    wordindex.build([lists / "words.dat"], tmp_path / "i.db")
    index = wordindex.Index(tmp_path / "i.db")
    assert list(index.graph_stats(length=5)) == [(5, 5757, 14135, 853, 4493, 671)]
    assert "aloof" in words_of(index.graph_aloof(length=5))
    ends = [(each.words[0], each.words[-1], each.steps) for each in index.graph_longest(length=5)]
    assert ends == [("amigo", "highs", 29), ("amigo", "repro", 29), ("amigo", "signs", 29)]


def test_the_census_of_linux_words(lists, tmp_path):
    wordindex.build([lists / "linux.words"], tmp_path / "i.db", capitals="keep")
    index = wordindex.Index(tmp_path / "i.db")
    assert [size[:2] for size in index.census()] == [
        (2, 40),
        (3, 509),
        (4, 1999),
        (5, 2760),
        (6, 487),
        (7, 2),
    ]
    assert [square.rows[0] for square in next(index.census(size=7, list=True)).squares] == [
        "mergers",
        "prepare",
    ]


def test_cold_to_warm_as_in_collins(builtin):
    middles = (
        "cord card ward, cord corm worm, cord word ward, cord word worm, wold wald ward, wold word ward, wold word worm"
    )
    assert sorted(" ".join(each.words[1:-1]) for each in builtin.ladders("cold", "warm")) == middles.split(", ")


def test_the_builtin_rack(builtin):
    found = set(words_of(builtin.rack("S R C R A E M", min_length=5)))
    expected = (
        "acers acmes acres cames carer carers cares carrs carse crams crare crares cream creams macer macers maces "
        "marcs mares maser racer racers races reams rearm rearms rears scare scarer scrae scram "
        "scream serac serra smear"
    )
    assert set(expected.split()) <= found
    assert not {"access", "erase"} & found


@pytest.mark.parametrize(("start", "end", "steps"), [("hate", "love", 3), ("live", "dead", 5), ("lass", "male", 3)])
def test_nabokovs_word_golf(builtin, start, end, steps):
    assert builtin.ladder(start, end).steps == steps


def test_the_builtin_dictionary_is_corrected_and_hides_names(builtin):
    assert [builtin.word(word).valid for word in ("aa", "ab", "ae", "cs", "ms", "kb", "cafe")] == [True] * 3 + [
        False
    ] * 3 + [True]
    assert (builtin.word("london").valid, builtin.word("london", proper=True).word) == (False, "London")
    assert [builtin.word(word).vocab for word in ("cold", "warm", "cog", "wold", "zax")] == [
        "basic",
        "basic",
        "common",
        "familiar",
        "full",
    ]


@pytest.mark.parametrize(
    ("start", "end", "moves", "steps", "count"),
    [
        ("cold", "warm", None, 4, 6),
        ("cat", "dog", None, 3, 2),
        ("ape", "man", None, 5, 10),
        ("lass", "male", None, 4, 31),
        ("black", "white", None, 7, 10),
        ("charge", "comedo", None, 22, 4),
        ("aloof", "chaos", None, None, 0),
        ("seed", "forest", "substitute,insert,delete", 5, 12),
        ("seed", "forest", "substitute,insert,delete,anagram", 5, 15),
    ],
)
def test_enable_ladders(enable, start, end, moves, steps, count):
    assert [each.steps for each in enable.ladders(start, end, moves=moves)] == [steps] * count
    assert enable.ladders(start, end, moves=moves).count() == count


def test_carrolls_doublets(enable):
    rows = [line.split("\t") for line in (ROOT / "data" / "doublets.tsv").read_text().splitlines()[2:]]
    solvable = [row for row in rows if row[2] != "-"]
    assert [enable.ladder(start, end).steps for start, end, _ in solvable] == [int(row[2]) for row in solvable]


@pytest.mark.parametrize(
    "row",
    [
        (3, 972, 7813, 6, 5, 9),
        (4, 3903, 21002, 78, 65, 17),
        (5, 8636, 24912, 912, 742, 30),
        (6, 15232, 24854, 4370, 3252, 39),
    ],
)
def test_enable_graph(enable, row):
    stats, longest = next(enable.graph_stats(length=row[0])), next(enable.graph_longest(length=row[0]))
    assert (stats.length, stats.words, stats.edges, stats.components, stats.aloof, longest.steps) == row


@pytest.mark.parametrize(
    ("tiles", "words", "total"),
    [("srcraem", 110, 640), ("piza?", 146, 629), ("retain??", 7966, 25697), ("qzxjkvw", 0, 0)],
)
def test_enable_racks(enable, tiles, words, total):
    found = enable.rack(tiles)
    assert (len(found), sum(match.score for match in found)) == (words, total)


def test_enable_long_rack_words(enable):
    assert len(enable.rack("srcraem", min_length=5)) == 36
    assert ("pizza", 15, ("z",)) in [match[:3] for match in enable.rack("piza?")]


@pytest.mark.parametrize(
    ("pattern", "words"),
    [("??ar??c?s", "charlocks clarences"), ("*gry", "angry hungry puggry"), ("q#*", "qwerty qwertys")],
)
def test_enable_patterns(enable, pattern, words):
    assert words_of(enable.pattern(pattern)) == words.split()


@pytest.mark.parametrize(("word", "front", "back"), [("care", "s", "drstx"), ("race", "bgt", "drs")])
def test_enable_hooks(enable, word, front, back):
    for record in (enable.word(word), enable.pattern(word, hooks=True)[0]):
        assert (record.front_hooks, record.back_hooks) == (tuple(front), tuple(back))


def test_ways_to_draw(index_of):
    index = index_of("retains quiz pizzazz")
    found = index.pattern("*", sort="probability")
    assert [(m.word, m.ways, m.rank) for m in found] == [
        ("retains", 3_006_072, 1),
        ("pizzazz", 0, 2),
        ("quiz", 269, 1),
    ]


def test_enable_anagrams(enable):
    assert [enable.anagrams("astronomers", max_words=most).count() for most in (1, 2, 3)] == [1, 410, 8647]
    sizes = Counter(len(each.words) for each in enable.anagrams("Clint Eastwood", max_words=13))
    assert (sizes.total(), sizes[1] + sizes[2] + sizes[3]) == (387_545, 34_392)
    assert enable.anagrams("clinteastwood", max_words=13).count() == 387_545


def test_enable_spirals(enable):
    assert words_of(enable.spiral(["e?u", "o?c", "i?a"])) == ["education"]
    assert words_of(enable.spiral(["e?u", "?n?", "i?a"])) == ["education", "emulation", "exudation"]


@pytest.mark.parametrize(
    ("rows", "count"), [("bear", 475), ("heart", 1156), ("heart ember", 91), ("prepare", 6), ("mergers", 1)]
)
def test_enable_squares_from_rows(enable, rows, count):
    assert len(set(enable.squares(*rows.split()))) == enable.squares(rows).count() == count


@pytest.mark.parametrize(
    ("size", "count"), list(enumerate([661, 106_702, 2_555_155, 5_568_942, 915_939, 10_501, 5, 0], 2))
)
def test_all_enable_squares(enable, size, count):
    assert enable.squares(size=size).count() == count


def test_enable_distinct_and_double_squares(enable):
    assert [enable.squares(size=size, distinct=True).count() for size in (6, 7)] == [915_302, 10_488]
    assert enable.squares(size=2, double=True).count() == 2035


@pytest.mark.parametrize(
    ("word", "sense"),
    [
        ("previous", "just preceding"),
        ("dormant", "biological rest"),
        ("accidental", "by chance"),
        ("colour", "visual attribute"),
        ("fits", "(with -s)"),
        ("penguin", "Antarctic regions"),  # which is not cut off in mid-phrase
        ("keys", "opens a lock"),
    ],
)
def test_a_definition_is_of_the_usual_sense(builtin, word, sense):
    assert sense in builtin.word(word).definition


def test_the_builtin_dictionary_has_clipped_words_and_variants_but_no_abbreviations(builtin):
    words = ["tech", "maths", "intro", "morph", "stat", "loch", "leant", "colourize", "sudoku", "approx", "govt"]
    assert [word for word in words if not builtin.word(word).valid] == ["approx", "govt"]
    assert builtin.word("advertizes").vocab not in ("basic", "common")
