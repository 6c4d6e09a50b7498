"""Endgames, against MAGPIE's values and a brute-force twin; and simulation."""

import json
from collections import Counter
from functools import cache

import pytest
import twins
from conftest import ROOT, on_terminal, run
from hypothesis import given
from hypothesis import strategies as st
from test_board import CAT, every_play

from wordindex import BadInput, TimedOut
from wordindex.games.board.chances import chances_for

SAMPLES = ROOT / "tests" / "samples"
POINTS = {"a": 1, "b": 3, "c": 7, "?": 0}
DEEP = "15/15/15/15/15/15/15/3QUESTIONABLY/15/15/15/15/15/15/15 ?CFVWY/?BGKUVV"


def rows_of(name):
    return [line.split("\t") for line in (SAMPLES / name).read_text().splitlines()[1:]]


def test_the_reference_endgames_have_magpies_values_and_lines_that_earn_them(enable):
    for position, value, *_ in rows_of("endgames.tsv"):
        board, racks = position.split()[:2]
        solved = enable.endgame(board, racks.partition("/")[0])
        assert (solved.value, solved.exact) == (int(value), True)
        assert sorted(solved.other_rack) == sorted(racks.partition("/")[2])
        racks, gain = [solved.rack, solved.other_rack], 0
        for turn, play in enumerate(solved.plays):
            if play.square != "pass":
                ruling = enable.check_play(board, f"{play.square} {play.word}", racks[turn % 2])
                assert ruling.valid
                board, gain = ruling.position.split()[0], gain + (-1) ** turn * ruling.score
            racks[turn % 2] = play.leave
        mine, theirs = (sum(enable.lexicon().alphabet.points.get(tile.lower(), 0) for tile in rack) for rack in racks)
        assert gain + (theirs - mine) * (1 if all(racks) else 2) == solved.value


@given(
    st.sets(twins.texts(2, 4, "abc"), min_size=4, max_size=14),
    st.lists(st.sampled_from("....ABC"), min_size=20, max_size=20).filter(lambda cells: set(cells) != {"."}),
    st.lists(st.sampled_from("...dtDT"), min_size=20, max_size=20),
    twins.texts(1, 2, "aabbc?"),
    twins.texts(1, 3, "abc"),
)
def test_endgames_agree_with_brute_force(index_of, tmp_path_factory, words, cells, premiums, rack, other):
    folder = tmp_path_factory.mktemp("endgame")
    (folder / "abc.toml").write_text('letters = "a b c"\nrack_size = 3\n[tiles]\na = [1, 20]\nb = [3, 20]\nc = [7, 20]')
    rows, layout = (tuple("".join(each[start : start + 5]) for start in range(0, 20, 5)) for each in (cells, premiums))
    (folder / "layout").write_text("\n".join(layout))
    index, where = index_of(sorted(words), language=folder / "abc.toml", format="lines"), {"layout": folder / "layout"}

    def values(rows, mine, theirs, has_passed):
        """Of each play, and of passing."""
        found = {("", "pass"): points(theirs) - points(mine) if has_passed else -best(rows, theirs, mine, True)}
        for word, square, score in every_play(words, rows, layout, mine):
            after, kept = with_play(rows, mine, word, square)
            found[word, square] = score - best(after, theirs, kept, False) if kept else score + 2 * points(theirs)
        return found

    @cache
    def best(*position):
        return max(values(*position).values())

    expected, position = values(rows, rack, other, False), f"{'/'.join(rows)} {rack.upper()}/{other.upper()}"
    solved = index.endgame(position, **where)
    assert solved.exact and solved.value == expected[solved.plays[0][:2]] == max(expected.values())
    assert all(play.equity == expected[play[:2]] for play in index.board(position, sort="equity", **where))


def points(rack):
    return sum(POINTS[tile] for tile in rack)


def with_play(rows, rack, word, square):
    is_down, cells, kept = square[0].isalpha(), list(map(list, rows)), Counter(rack)
    row, column = int(square.strip("ABCDE")) - 1, "ABCDE".index(square.strip("1234"))
    for step, letter in enumerate(word):
        r, c = (row + step, column) if is_down else (row, column + step)
        if cells[r][c] == ".":
            cells[r][c] = letter
            kept["?" if letter.islower() else letter.lower()] -= 1
    return tuple(map("".join, cells)), "".join(sorted(kept.elements()))


def test_the_board_ranks_an_endgames_plays_by_their_values(enable):
    path = SAMPLES / "games" / "endgame.cgp"
    plays = enable.board(path.read_text(), sort="equity")
    assert (plays[0].word, plays[0].equity) == ("TOE", 17)
    assert max(play.equity for play in plays if play.word == "TEE") == 7
    shown = on_terminal("board", path, "--db", enable.path)
    assert "unseen (the bag is empty)" in shown and "against CII, you gain 17" in shown
    assert json.loads(run("endgame", path, "--json", db=enable.path).stdout)["plays"][0]["word"] == "TOE"


def test_stuck_tiles_count_against_their_owners_after_two_passes(index_of):
    solved = index_of("cat").endgame(f"{CAT} V/Q 100/103 0")
    assert (solved.value, solved.spread, [play.square for play in solved.plays]) == (10 - 4, 3, ["pass", "pass"])


def test_a_pass_ends_the_game_if_it_is_the_last_scoreless_turn_allowed(index_of):
    index = index_of("cat cats")
    assert index.endgame(f"{CAT} V/S 0/0 0").value == -6 - 2 * 4
    assert index.endgame(f"{CAT} V/S 0/0 5").value == index.endgame(f"{CAT} V/S 0/0 1 mcnz 2;").value == 1 - 4


def test_out_of_time_an_endgame_gives_its_best_line_so_far(enable):
    done = run("endgame", DEEP, "--timeout", 0.01, "--json", db=enable.path)
    answer = json.loads(done.stdout)
    assert not answer["exact"] and answer["plays"] and "not proven" in done.stderr


def test_an_endgame_needs_an_empty_bag(enable):
    with pytest.raises(BadInput, match="90 tiles are unseen"):
        enable.endgame(f"{CAT} AEINRST/DEGOPRU 0/0 0")


def test_a_simulation_is_close_to_magpies_and_drops_hopeless_plays(enable):
    position, plays = rows_of("simulations.tsv")[1]
    square, word, win, equity = plays.split(", ")[0].split()
    found = list(enable.simulate(position, iterations=400))
    best = found[0]
    assert (best.square, best.word, best.iterations) == (square, word, 400)
    assert abs(best.win - float(win)) < 8 and abs(best.equity - float(equity)) < 5 and 0.3 < best.win_error < 2
    assert found[-1].iterations < 400 and [play.win for play in found] == sorted((p.win for p in found), reverse=True)


def test_a_seed_gives_one_answer_on_any_number_of_threads(enable):
    def simulated(**options):
        return list(enable.simulate(CAT, "uuuvvwq", iterations=60, candidates=4, plies=3, **options))

    assert simulated(seed=1, jobs=1) == simulated(seed=1, jobs=3) != simulated(seed=2)
    assert "exchange" in {play.square for play in simulated()}


@pytest.fixture(scope="module")
def four_tiles(index_of, tmp_path_factory):
    """A game of three A (1 point) and a B (3), with one tile to a rack, in which only AB is a word."""
    folder = tmp_path_factory.mktemp("four")
    (folder / "four.toml").write_text(
        'letters = "a b"\nrack_size = 1\nbonus = 0\nblanks = 0\n[tiles]\na = [1, 3]\nb = [3, 1]'
    )
    (folder / "plain").write_text("..\n..")
    index = index_of("ab", language=folder / "four.toml", format="lines")
    return lambda scores: next(
        index.simulate(f"A1/2 B/ {scores} 0", layout=folder / "plain", iterations=20, candidates=1)
    )


@pytest.mark.parametrize(("scores", "win"), [("0/0", 100), ("0/10", 0), ("0/2", 100), ("0/4", 50)])
def test_a_simulation_plays_to_the_end_once_the_bag_is_empty(four_tiles, scores, win):
    # AB scores 4. Both players are then left with an A, which cannot be played, so the mover gains 4 in all.
    best = four_tiles(scores)
    assert (best.word, best.equity, best.win) == ("AB", 4, win)


def test_a_simulation_obeys_its_deadline(enable):
    with pytest.raises(TimedOut):
        list(enable.simulate(CAT, "retain?", iterations=10**9, timeout=0.2))


@pytest.mark.parametrize("tiles", ["en", "super", "friends", "wordfeud"])
def test_a_lead_is_safer_with_fewer_tiles_to_come_and_with_the_turn(tiles):
    of_winning = chances_for(tiles).of_winning
    assert 50 < of_winning(50, 80, False) < of_winning(50, 80, True) < of_winning(50, 10, True) < 100
    assert of_winning(30, 40, True) + of_winning(-30, 40, False) == pytest.approx(100)
