"""Racks and patterns, and the conditions that they share."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
import twins
from conftest import words_of
from hypothesis import given
from hypothesis import strategies as st

import wordindex
from wordindex import BadInput

TOKENS = [*"abc???**@#112", "[ab]", "[!a]", "[^de]", "[b-d]"]
PATTERNS = st.lists(st.sampled_from(TOKENS), min_size=1, max_size=5).map("".join)
RACKS = twins.texts(1, 10, "aabcdee?")
EACH_CONDITION = {
    **dict.fromkeys(("contains", "without"), twins.texts(1, 2)),
    "only": twins.texts(2, 4),
    **{
        f"min_{name}": st.integers(low, high)
        for name, low, high in [("length", 1, 3), ("score", 0, 7), ("vowels", 0, 2), ("anagrams", 0, 1)]
    },
    **{
        f"max_{name}": st.integers(low, high)
        for name, low, high in [("length", 3, 5), ("score", 7, 12), ("vowels", 2, 3), ("anagrams", 1, 2)]
    },
}
CONDITIONS = st.lists(st.sampled_from(sorted(EACH_CONDITION)), max_size=3).flatmap(
    lambda names: st.fixed_dictionaries({name: EACH_CONDITION[name] for name in names})
)
WORDS = twins.dictionaries(1, 5, fewest=30, most=60)


def check_pattern(index, words, pattern, conditions):
    expected = [
        w for w in words if twins.fits(w, pattern) and twins.passes(w, sum(map(twins.POINTS.get, w)), words, conditions)
    ]
    assert words_of(index.pattern(pattern, **conditions)) == sorted(expected, key=lambda w: (len(w), w))


def check_rack(index, words, tiles, pattern, all_tiles, conditions):
    expected = {
        word: (score, blanks, 20 * (played == 3))
        for word, (score, blanks, played) in twins.rack(words, tiles, pattern or "*").items()
        if twins.passes(word, score, words, conditions) and (played == len(tiles) or not all_tiles)
    }
    found = index.rack(tiles, pattern=pattern, all_tiles=all_tiles, **conditions)
    assert sorted((m.word, (m.score, m.blanks, m.bonus)) for m in found) == sorted(expected.items())
    assert [m.score for m in found] == sorted((m.score for m in found), reverse=True)


@given(WORDS, st.lists(st.tuples(PATTERNS, CONDITIONS), min_size=10, max_size=10))
def test_patterns_agree_with_brute_force(toy_index, words, queries):
    index = toy_index(words)
    for pattern, conditions in queries:
        check_pattern(index, words, pattern, conditions)


@given(
    WORDS,
    st.lists(st.tuples(RACKS, st.none() | PATTERNS, st.booleans(), CONDITIONS), min_size=10, max_size=10),
)
def test_racks_agree_with_brute_force(toy_index, words, queries):
    index = toy_index(words)
    for tiles, *rest in queries:
        check_rack(index, words, tiles, *rest)
        check_rack(index, words, tiles.replace("?", "b"), None, False, {})


@pytest.fixture(scope="module")
def crowded(toy_index):
    words = {a + b + c + d for a in ["", *"abe"] for b in ["", *"acd"] for c in ["", *"bce"] for d in "ade"}
    return toy_index(words), words


@pytest.mark.parametrize("name", EACH_CONDITION)
@given(st.data())
def test_each_condition_alone(crowded, name, data):
    conditions = {name: data.draw(EACH_CONDITION[name])}
    check_pattern(*crowded, "*", conditions)
    check_rack(*crowded, data.draw(RACKS), None, False, conditions)


def test_probability_agrees_with_drawing_every_hand(crowded):
    index, words = crowded
    ways = {word: twins.ways_to_draw(word) for word in words if len(word) == 3}
    expected = sorted((1 + sum(other > own for other in ways.values()), word, own) for word, own in ways.items())
    assert [(m.rank, m.word, m.ways) for m in index.pattern("???", sort="probability")] == expected


def test_blanks_score_nothing_and_letters_are_counted(index_of):
    assert [match[:3] for match in index_of("pizza").rack("piza?")] == [("pizza", 15, ("z",))]
    assert index_of("pizza").rack("piza") == []
    assert [match[:2] for match in index_of("cat bat").rack("_at")] == [("bat", 2), ("cat", 2)]


def test_seven_tiles_through_the_board_earn_the_bonus(index_of):
    index = index_of("retains strainer")
    assert [(m.word, m.score, m.bonus) for m in index.rack("retains", pattern="*r")] == [("strainer", 8, 50)]
    assert [(m.word, m.bonus) for m in index.rack("retains", pattern="r*")] == [("retains", 0)]


@pytest.mark.parametrize(
    ("sort", "order"),
    [
        ("score", "oozy zoo too to"),
        ("length", "oozy too zoo to"),
        ("alpha", "oozy to too zoo"),
        ("common", "to too zoo oozy"),
    ],
)
def test_orders(index_of, sort, order):
    index = index_of(["to 900", "too 500", "zoo 30", "oozy 1"])
    assert words_of(index.rack("tozyo", sort=sort)) == order.split()


def test_a_limit_keeps_the_best_and_says_so(index_of):
    found = index_of("to too zoo").rack("tozo", limit=1)
    assert (words_of(found), found.complete) == (["zoo"], False)
    assert index_of("to too zoo").rack("tozo", limit=3).complete


def test_what_a_new_edition_added(tmp_path):
    (tmp_path / "old.txt").write_text("cat\ncot")
    (tmp_path / "new.txt").write_text("cat\ncut\ncwt")
    wordindex.build([tmp_path / "old.txt", tmp_path / "new.txt"], tmp_path / "i.db")
    index = wordindex.Index(tmp_path / "i.db")
    assert words_of(index.pattern("c?t", dictionary="Old.txt")) == ["cat", "cot"]
    assert words_of(index.rack("ct?", dictionary="new", not_in="old")) == ["cut", "cwt"]
    assert (index.word("cat").dictionaries, index.word("cut", dictionary="old").valid) == (
        ("old", "new"),
        False,
    )
    with pytest.raises(BadInput, match="Choose from old, new"):
        index.pattern("c?t", dictionary="newer")


@pytest.mark.parametrize(
    ("word", "options", "reason"),
    [
        ("access", {}, "access needs 2 c and 2 s; the rack has 1 of each"),
        ("creamy", {}, "creamy needs 1 y; the rack has none"),
        ("scream", {}, "the rack makes scream"),
        ("scream", {"max_length": 5}, "the rack makes scream, but the other options leave it out"),
        ("scream", {"pattern": "c*"}, "scream does not fit the pattern c*"),
        ("screm", {}, "'screm' is not in the dictionary. Did you mean scream?"),
    ],
)
def test_why(index_of, word, options, reason):
    assert index_of("access scream creamy").why("srcraem", word, **options).reason == reason


def test_a_card(index_of):
    card = index_of("care race acre scare cares core").word("CARE")
    assert (card.word, card.valid, card.score, card.anagrams, card.neighbours) == (
        "care",
        True,
        6,
        ("acre", "race"),
        ("core",),
    )


def test_stars_do_not_multiply(index_of):
    index = index_of(["a" * 60, "a" * 59 + "b"])
    assert words_of(index.pattern("*a" * 25 + "*b", timeout=20)) == ["a" * 59 + "b"]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("c[at", "no partner"),
        ("c[]t", "is empty"),
        ("[p-l]", "backwards"),
        ("c%t", "'%'"),
        ("", "empty"),
        ("*1" * 9, "at most 6 stars"),
    ],
)
def test_bad_patterns_are_explained(index_of, pattern, message):
    with pytest.raises(BadInput, match=message):
        index_of("cat").pattern(pattern)


def test_a_cancelled_search_stops(index_of):
    cancel = Event()
    cancel.set()
    with pytest.raises(wordindex.Cancelled):
        index_of("cat").rack("cat?", cancel=cancel)


def test_threads_can_share_an_index_while_it_loads(builtin):
    def answers(index, tiles):
        return (
            index.rack(tiles),
            index.rack(tiles + "?"),
            index.pattern(tiles[:2] + "???"),
            index.ladder("black", "white"),
        )

    racks = words_of(builtin.pattern("s?a??", limit=60))
    with wordindex.Index(builtin.path) as cold, ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda tiles: answers(cold, tiles), racks)) == [answers(builtin, tiles) for tiles in racks]


@pytest.mark.parametrize(
    ("rack", "pattern", "word", "blanks", "board"),
    [("cat?", "*s", "casts", (2,), (4,)), ("cat?", "??s*", "casts", (4,), (2,)), ("ca??s", None, "casts", (3, 4), ())],
)
def test_a_rack_says_where_its_blanks_and_the_boards_letters_are(index_of, rack, pattern, word, blanks, board):
    (match,) = index_of(word).rack(rack, pattern=pattern, places=True)
    assert (match.blank_places, match.board_places) == (blanks, board)
