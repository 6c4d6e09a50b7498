"""Filling crossword grids, and their files."""

import json
import threading

import ipuz
import puz
import pytest
import twins
from conftest import ROOT, run, run_json, words_of
from hypothesis import given, settings
from hypothesis import strategies as st

import wordindex
from wordindex import BadInput

MINI = ["#....", ".....", ".....", ".....", "....#"]
RING = ["cat", "a#o", "bow"]
SHAPES = [["..", ".."], ["...", ".#.", "..."], ["#..", "...", "..#"], ["a..", "..."], ["cc#", "...", "#.b"], ["...#.."]]


@settings(max_examples=20)
@given(twins.dictionaries(2, 3, "abc", fewest=10, most=26), st.integers(0, 9))
def test_fills_agree_with_brute_force(toy_index, words, seed):
    index = toy_index(words)
    for rows in SHAPES:
        expected = sorted(twins.fills(words, rows, "abc"))
        assert sorted(each.rows for each in index.fill(rows, all=True, seed=seed)) == expected
        one = [each.rows for each in index.fill(rows, seed=seed)]
        assert len(one) == bool(expected) and set(one) <= set(expected)
        slot = "1A" if rows[0][0] != "c" else "3A"
        offered, place = set(words_of(index.candidates(rows, slot))), slot == "3A"
        assert {twins.entries_in(each)[place] for each in expected} <= offered <= words


def test_a_slots_entries_leave_every_crossing_a_word_and_come_best_first(index_of):
    index = index_of("cat;50 cut;60 cog;55 car;70 ten;50 gum;50")
    assert [(each.word, each.rating) for each in index.candidates(["c..", "##.", "##."], "1 across")] == [
        ("cut", 60),
        ("cog", 55),
        ("cat", 50),
    ]
    with pytest.raises(BadInput, match=r"no slot '1AX'.* 1A, 2D"):
        index.candidates(["c..", "##.", "##."], "1AX")


def test_the_best_rated_entries_are_preferred_and_reported(index_of):
    index = index_of("cat;60 cab;60 tow;65 bow;61 cut;30 cub;20 cot;25 cob;10")
    (found,) = index.fill(["c..", ".#.", "..."])
    assert sorted(words_of(found.entries)) == ["bow", "cab", "cat", "tow"]
    assert (found.mean_rating, found.weakest[2:]) == (61.5, ("bow", "tow"))
    (found,) = index.fill(["c..", ".#.", "..."], avoid=["cat"], min_rating=30)
    assert found.weakest[0] == "cut"


def test_a_typed_entry_is_the_setters_own(builtin):
    (found,) = builtin.fill(["xqt", "##.", "##."])
    assert found.entries[0][:2] == ("1A", "xqt") and found.entries[0].typed
    assert next(builtin.fill(["shit"])).rows == ("shit",)
    assert "shit" not in [each.rows[0] for each in builtin.fill(["shi."], all=True)]


@pytest.mark.parametrize("seed", range(5))
def test_a_mini_comes_out_in_everyday_words(builtin, seed):
    classroom = {line.split("\t")[0] for line in (ROOT / "data" / "classroom.tsv").read_text().splitlines()}
    (found,) = builtin.fill(MINI, phrases=True, proper=True, seed=seed)
    assert set(twins.entries_in(found.rows)) <= classroom
    assert found == next(builtin.fill(MINI, phrases=True, proper=True, seed=seed))


def test_a_corner_that_needs_rare_words_does_not_spoil_the_rest(builtin):
    rows = ["syz.gy", "######", *["....##"] * 4]
    for seed in range(5):
        (found,) = builtin.fill(rows, seed=seed)
        assert [each.word for each in found.entries if each.vocab == "full"] == ["syzygy"]


def test_filled_impossible_and_timed_out_differ(builtin):
    filled = run("fill", "-", input="\n".join(MINI), db=builtin.path)
    assert filled.returncode == 0 and len(filled.stdout.split()) == 5 and "Weakest: " in filled.stderr
    impossible = run("fill", "-", input="...#qx.\n...#...", db=builtin.path)
    assert impossible.returncode == 1 and "4A (qx?, from row 1, column 5)" in impossible.stderr
    assert "D (?" in run("fill", "-", input="#..../...../qxzzz/...../....#", db=builtin.path).stderr
    late = run("fill", "-", "--timeout", 0.5, input=("." * 9 + "\n") * 8, db=builtin.path)
    assert late.returncode == 3 and "Stopped after" in late.stderr


def test_a_search_can_be_cancelled(builtin):
    threading.Timer(0.2, (cancel := threading.Event()).set).start()
    with pytest.raises(wordindex.Cancelled):
        next(builtin.fill(["." * 9] * 8, cancel=cancel))


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([], "0 rows"),
        (["...", ".."], "Row 2 has 2 cells, but row 1 has 3"),
        (["." * 26], "the most is 25"),
        (["..."] * 26, "26 rows"),
        (["...", ".7."], "row 2"),
        (["..#", "##."], "row 2, column 3 is in no entry"),
    ],
)
def test_a_bad_grid_is_refused_by_its_row(builtin, rows, said):
    with pytest.raises(BadInput, match=said):
        builtin.fill(rows)


@pytest.mark.parametrize("text", ["c\ta\tt\n\t#\t\nb\to\tw", "C,A,T\r\n,#,\r\nB,O,W\r\n", "C A T\n□ ■ -\nB O W"])
def test_grids_as_people_write_them(index_of, text):
    assert [each.rows for each in index_of("cab tow").fill([text])] == [tuple(RING)]


def test_lengths_follow_a_supplied_clue_only_in_a_british_grid_or_for_a_phrase(builtin):
    def clues(rows, **options):
        return puz.load(builtin.crossword(rows, "puz", **options)).clues

    assert [each.endswith(" (3)") for each in clues(RING, clue=["1A=mine"])] == [False, True, True, True]
    assert [each.endswith(")") for each in clues(["cat", "are", "ten"])] == [False] * 6
    assert clues(["redtape"]) == ["needlessly time-consuming procedure (3,4)"]


def test_blank_clues_and_typed_entries_that_cannot_be_avoided_are_named(builtin, tmp_path):
    said = run(
        "fill", "-", "--avoid", "xqt", "--output", tmp_path / "a.puz", input="xqt/##a/##p", db=builtin.path
    ).stderr
    assert "1A is already in the grid" in said and "no clue: 1A." in said


def test_letters_of_several_characters_keep_their_cells(index_of):
    index = index_of("ocho oso", language="es-tiles")
    (found,) = index.fill(["o[ch].", "##.", "##."])
    assert found.rows == ("o[ch]o", "##s", "##o")
    assert json.loads(index.crossword(found.rows, "ipuz"))["solution"][0] == ["O", "CH", "O"]
    assert puz.load(index.crossword(found.rows, "puz")).rebus().get_rebus_solution(1) == "CH"


def test_other_programs_read_the_files(builtin):
    options = {"title": "Pets", "clue": ["1A=<Tom> & co", "2 down=pull"]}
    across_lite = puz.load(builtin.crossword(RING, "puz", **options))
    numbering = across_lite.clue_numbering()
    assert (across_lite.title, across_lite.solution, across_lite.fill) == ("Pets", "CATA.OBOW", "----.----")
    assert [(each["num"], each["clue"]) for each in (numbering.across[0], numbering.down[1])] == [
        (1, "<Tom> & co"),
        (2, "pull"),
    ]
    open_format = ipuz.read(builtin.crossword(RING, "ipuz", **options).decode())
    assert open_format["puzzle"] == [[1, 0, 2], [0, "#", 0], [3, 0, 0]]
    assert open_format["clues"]["Across"][0] == [1, "&lt;Tom> &amp; co"]


@pytest.mark.parametrize("kind", ["puz", "ipuz"])
def test_a_half_made_file_keeps_its_title_letters_and_clues(builtin, tmp_path, kind):
    half, whole = tmp_path / f"half.{kind}", tmp_path / "whole.html"
    half.write_bytes(builtin.crossword(["cat", ".#.", "bow"], kind, title="Été ☀", clue=["1A=<b>purrs</b>", "1D=old"]))
    (found,) = run_json("fill", half, "--output", whole, "--avoid", "taw", db=builtin.path)["results"]
    assert found["rows"][1][2] == "o"
    page = whole.read_text("utf-8")
    clue = next(line.split("\t")[2] for line in (ROOT / "data" / "classroom.tsv").open() if line.startswith("tow\t"))
    assert "<h1>Été ☀</h1>" in page and "&lt;b&gt;purrs" in page and ">old<" in page
    assert clue.strip().replace("'", "&#39;") in page


@pytest.mark.parametrize(
    ("data", "said"), [(b"..ACROSS&DOWN\0" + bytes(9), "damaged .puz"), (b'{"puzzle": 3}', "not an .ipuz")]
)
def test_a_damaged_file_is_refused(builtin, tmp_path, data, said):
    (tmp_path / "grid").write_bytes(data)
    done = run("fill", tmp_path / "grid", db=builtin.path)
    assert done.returncode == 2 and said in done.stderr


def test_a_square_with_blocks_names_fill(builtin):
    done = run("square", "##?", "#??", "???", "--double", db=builtin.path)
    assert done.stdout and "use fill" in done.stderr


def test_the_weakest_entries_are_the_five_worst_rated_in_order(index_of):
    index = index_of(["cab;40", "ore;25", "wet;60", "cow;10", "are;55", "bet;30"])
    found = next(index.fill(["ca.", "...", "..."]))
    assert found.weakest == ("cow", "ore", "bet", "cab", "are")


def test_with_no_ratings_the_weakest_entries_are_the_least_known(index_of):
    index = index_of(["cab\t40", "ore\t25", "wet\t600", "cow\t10", "are\t550", "bet\t30"])
    assert next(index.fill(["ca.", "...", "..."])).weakest == ("cow", "ore", "bet", "cab", "are")
