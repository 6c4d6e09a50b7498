"""Plays on a board: against MAGPIE's counts, a brute-force twin, and scores worked by hand."""

import json
from collections import Counter
from itertools import product

import pytest
import twins
from conftest import ROOT, run
from hypothesis import given
from hypothesis import strategies as st
from test_released import unpacked

from wordindex import BadInput, Index

SAMPLES = ROOT / "tests" / "samples"
EMPTY = "/".join(["15"] * 15)
CAT = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
GAME = """#character-encoding UTF-8
#player1 one First
#player2 two Second
>one: ACTQQQQ 8G CAT +10 10
>two: SZZZZZZ 8G ...SZ +16 16
>two: SZZZZZZ -- -16 0
>one: QQQQSUU -QQ +0 10
>two: SZZZZ?? J8 Sat +2 2
>two: ZZZZZ (challenge) +5 7
#rack1 STA
"""


@pytest.fixture(scope="module")
def index(index_of):
    return index_of("cat cats act at as ta sat scat retains")


def test_two_hundred_positions_have_magpies_plays(enable):
    for line in (SAMPLES / "positions.tsv").read_text().splitlines()[1:]:
        position, *expected = line.split("\t")
        scores = [play.score for play in enable.board(position)]
        assert [len(scores), sum(scores), scores[0]] == list(map(int, expected)), position
        assert scores == sorted(scores, reverse=True)


@given(
    st.sets(twins.texts(2, 4, "abc"), min_size=12, max_size=40),
    st.lists(st.sampled_from("......ABCa"), min_size=20, max_size=20) | st.just(["."] * 20),
    st.lists(st.sampled_from("...dtDT"), min_size=20, max_size=20),
    twins.texts(1, 3, "abc?"),
)
def test_plays_agree_with_brute_force(index_of, tmp_path_factory, words, cells, premiums, rack):
    folder = tmp_path_factory.mktemp("board")
    (folder / "abc.toml").write_text('letters = "a b c"\nrack_size = 3\n[tiles]\na = [1, 9]\nb = [3, 9]\nc = [7, 9]')
    rows, layout = (["".join(each[start : start + 5]) for start in range(0, 20, 5)] for each in (cells, premiums))
    (folder / "layout").write_text("\n".join(layout))
    index, where = index_of(sorted(words), language=folder / "abc.toml", format="lines"), {"layout": folder / "layout"}
    plays = index.board("/".join(rows), rack, **where)
    assert sorted(play[:3] for play in plays) == sorted(every_play(words, rows, layout, rack))
    for sort in ("score", "equity"):
        every = index.board("/".join(rows), rack, sort=sort, **where)
        assert index.board("/".join(rows), rack, sort=sort, limit=1, **where) == every[:1]
    for play in plays[::3]:
        assert index.check_play("/".join(rows), f"{play.square} {play.word}", rack, **where)[:2] == (True, play.score)


def every_play(words, rows, layout, rack):
    """Try every string of tiles from every square, both ways."""
    old, found = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "."}, {}
    squares = list(product(range(4), range(5)))
    for (dr, dc), (r, c), size in product(((0, 1), (1, 0))[: 1 + bool(old)], squares, range(1, len(rack) + 1)):
        empty = [s for s in ((r + n * dr, c + n * dc) for n in range(5)) if s in squares and s not in old][:size]
        for letters in product("ABCabc", repeat=size) if len(empty) == size else ():
            new = dict(zip(empty, letters, strict=True))
            if Counter("?" if x.islower() else x.lower() for x in letters) - Counter(rack):
                continue
            along, *across = (
                run_of(old | new, s, *way) for s, way in [(empty[0], (dr, dc))] + [(s, (dc, dr)) for s in new]
            )
            runs = [each for each in (along, *across) if len(each) > 1]
            joined = any(s in old for each in runs for s in each) if old else (2, 2) in new
            if len(along) > 1 and joined and all("".join(each.values()).lower() in words for each in runs):
                row, column = min(along)
                name = f"{'ABCDE'[column]}{row + 1}" if dr else f"{row + 1}{'ABCDE'[column]}"
                score = sum(score_of(each, new, layout) for each in runs) + 50 * (size == 3)
                found.setdefault(frozenset(new.items()), ("".join(along.values()), name, score))
    return found.values()


def run_of(board, square, dr, dc):
    r, c = square
    while (r - dr, c - dc) in board:
        r, c = r - dr, c - dc
    found = {}
    while (r, c) in board:
        found[r, c], r, c = board[r, c], r + dr, c + dc
    return found


def score_of(word, new, layout):
    signs = {square: layout[square[0]][square[1]] if square in new else "." for square in word}
    points = sum({"A": 1, "B": 3, "C": 7}.get(word[s], 0) * {"d": 2, "t": 3}.get(signs[s], 1) for s in word)
    return points * 2 ** list(signs.values()).count("D") * 3 ** list(signs.values()).count("T")


def test_a_limit_gives_the_first_of_all(enable):
    for line in (SAMPLES / "positions.tsv").read_text().splitlines()[1:]:
        for sort in ("score", "equity"):
            position = line.split("\t")[0]
            if sort == "equity" and sum(map(str.isalpha, position.split()[0])) >= 86:
                continue  # the solver's
            assert enable.board(position, sort=sort, limit=3, offset=1) == enable.board(position, sort=sort)[1:4]


def test_a_tile_of_several_letters(index_of):
    index = index_of("chico ocho kilo", language="es-tiles")
    assert ("OCHO", "F7", 7) in [each[:3] for each in index.board(CAT.replace("6CAT6", "5[CH]ICO6"), "oo")]
    assert index.board(EMPTY, "ilo?") == []


def test_the_scope_chooses_the_words(index_of):
    index = index_of("cat Act", capitals="proper")
    assert [{play.word for play in index.board(EMPTY, "tac", proper=on)} for on in (False, True)] == [
        {"CAT"},
        {"CAT", "ACT"},
    ]


@pytest.mark.parametrize(
    ("play", "score", "words", "reason"),
    [
        ("J6 AS", 0, "", "touches no tile"),
        ("8G CATS", 6, "CATS", None),
        ("8g (cat)s", 6, "CATS", None),
        ("J7 AS", 8, "AS CATS", None),
        ("J7 As", 6, "As CATs", None),
        ("j7 at", 6, "At CATt", "CATt is not"),
        ("8J A", 6, "CATA", "CATA is not in the dictionary"),
        ("8G COTS", 0, "", "8H has A, not O"),
        ("8G CAT", 0, "", "places no tile"),
        ("I8 TAT", 0, "", "The rack lacks T"),
        ("8N CATS", 0, "", "does not fit"),
    ],
)
def test_a_play_is_checked(index, play, score, words, reason):
    ruling = index.check_play(CAT, play, "as?" if play != "8g (cat)s" else "as")
    assert ruling.valid == (reason is None) and (reason or "") in (ruling.reason or "")
    assert not score or (ruling.score, " ".join(each.word for each in ruling.words)) == (score, words)


def test_the_first_play_covers_the_centre_and_seven_tiles_earn_the_bonus(index):
    assert "must cover 8H" in index.check_play(EMPTY, "1A CAT").reason
    assert index.check_play(EMPTY, "8H RETAINS")[:2] == (True, (7 + 1) * 2 + 50)


GRIDS = [
    "\n".join("......CAT......" if row == 7 else "." * 15 for row in range(15)) + "\nRack: S",
    "\r\n".join(
        ["   " + " ".join("ABCDEFGHIJKLMNO"), "   " + "-" * 30]
        + [f"{row + 1:2}|" + " ".join("=..'..CAT..'..=" if row == 7 else "_" * 15) + "|" for row in range(15)]
        + ["rack s"]
    ),
    "\r".join(f"{row + 1}. " + " ".join("......cat......" if row == 7 else "." * 15) for row in range(15)) + "\rs",
    "\n".join(
        ["   " + " ".join("ABCDEFGHIJKLMNO") + "   -> First   S   0", "   " + "-" * 30 + "     Second   ABC   10"]
        + [f"{row + 1:2}|" + " ".join("=  '  CAT  '  =" if row == 7 else " " * 15) + "| AAB 86" for row in range(15)]
    ),
    f"{CAT} S/ABC 0/10 0 lex NWL23;",
]


@pytest.mark.parametrize("text", GRIDS)
def test_positions_as_players_write_them(index, text):
    assert {play[:3] for play in index.board(text)} == {("CATS", "8G", 6), ("SCAT", "8F", 6), ("AS", "H8", 2)}


@pytest.mark.parametrize(
    ("text", "rack", "message"),
    [
        (CAT.replace("T6", "T7"), "s", "Row 8 of the position has 16 squares"),
        (CAT.replace("CAT", "C%T"), "s", "Row 8 of the position has no tile at square 8"),
        (CAT.replace("6CAT6", "16CAT5"), "s", "Row 8 of the position has 24 squares"),
        (CAT[3:], "s", "has 14 rows"),
        (GRIDS[0].replace("CAT", "CA"), "s", "Line 8 has 14 squares"),
        (GAME.replace("J8 Sat", "J8 4"), "s", "Line 8 of the game"),
        (CAT, None, "no rack"),
        (CAT, "abcdefgh", "no rack"),
    ],
)
def test_a_bad_position_is_refused_by_row_or_line(index, text, rack, message):
    with pytest.raises(BadInput, match=message):
        index.board(text, rack)


def test_a_game_gives_any_turn_and_a_review(index, tmp_path):
    assert index.board(GAME, turn=2) == index.board(CAT, "szzzzzz")
    assert index.board(GAME) == index.board(CAT.replace("6CAT6/15/15", "6CATS5/9a5/9t5"), "sta")
    turns = list(index.review(GAME))
    assert [(turn.played, turn.score, turn.note) for turn in turns] == [
        ("8G CAT", 10, None),
        ("8G CATSZ", 0, "withdrawn"),
        ("exchange QQ", 0, None),
        ("J8 Sat", 2, "It scores 7."),
    ]
    assert [turn.missed for turn in turns[:3]] == [0, 6, 6]
    (tmp_path / "game.gcg").write_text(GAME, "utf-16")
    assert len(json.loads(run("board", tmp_path / "game.gcg", "--json", db=index.path).stdout)["results"]) == 4


def test_a_review_charges_for_a_lost_turn_and_says_what_was_wrong(index):
    def reviewed(line):
        return next(index.review(f">one: AEINRST {line}", sort="equity"))

    best = index.board(EMPTY, "aeinrst", sort="equity")
    assert reviewed("- +0 0").missed > 20
    assert reviewed("-1 +0 0").missed == round(best[0].equity - max(p.equity for p in best if len(p.word) == 1), 2)
    assert reviewed("8H RETAINS +66 66")[6:8] == (0, None)
    assert reviewed("8H RETAINS +76 76").note == "It scores 66."
    assert reviewed("8H NASTIER +66 66")[6:8] == (0, "NASTIER is not in the dictionary.")


def test_equity_keeps_good_tiles_and_offers_exchanges_while_the_bag_allows(enable):
    def equity(rack):
        return next(play.equity for play in enable.board(CAT, f"{rack}e", sort="equity") if play.word == "E")

    assert equity("?") > equity("s") > equity("ui") > equity("uuv") and equity("s") > equity("q")
    assert enable.board(CAT, "uuuvvwq", sort="equity")[0].square == "exchange"
    assert "exchange" not in {play.square for play in enable.board(CAT, "uuuvvwq")}
    last = (SAMPLES / "positions.tsv").read_text().splitlines()[-1].split("\t")[0]
    plays = enable.board(last, sort="equity")
    assert plays[0].leave == "" and "exchange" not in {play.square for play in plays}


def test_a_released_index_and_the_built_in_one_have_boards(builtin, tmp_path):
    assert Index(unpacked(tmp_path)).board(EMPTY, "cat")[0].score == 10
    assert run("board", CAT, "s", db=builtin.path).stderr.count("not a tournament list") == 1


@pytest.fixture(scope="module")
def six_tiles(index_of, tmp_path_factory):
    """Gives the plays, by equity, in a game of three A (1 point), two B (3) and a C (5), with two tiles to a rack."""
    folder = tmp_path_factory.mktemp("six")
    rules = 'letters = "a b c"\nrack_size = 2\nbonus = 0\nblanks = 0\n[tiles]\na = [1, 3]\nb = [3, 2]\nc = [5, 1]'
    (folder / "six.toml").write_text(rules)
    (folder / "plain").write_text(".....\n.....\n..+..\n.....\n.....")
    index = index_of("aba abab", language=folder / "six.toml")
    return lambda row, rack: index.board(f"5/5/{row}/5/5", rack, sort="equity", layout=folder / "plain")


def test_once_the_bag_is_empty_equity_is_the_value_with_best_play(six_tiles):
    equities = {play.word: play.equity for play in six_tiles("AB3", "ab") if play.square == "3A"}
    # The other player has A and C, worth 6, and cannot play. After ABA they pass, and B goes out by making ABAB.
    assert equities == {"ABAB": 8 + 2 * 6, "ABA": 5 + 8 + 2 * 6}


@pytest.mark.parametrize(("row", "offered"), [("5", {"A", "B", "AB"}), ("2A2", set()), ("AB3", set())])
def test_an_exchange_needs_a_rackful_in_the_bag(six_tiles, row, offered):
    assert {play.word for play in six_tiles(row, "ab") if play.square == "exchange"} == offered
