"""Wordle, Spelling Bee, Letter Boxed and Boggle, against their brute-force twins."""

from itertools import pairwise, permutations, product

import pytest
from conftest import on_terminal, run, words_of
from hypothesis import given
from hypothesis import strategies as st

from wordindex import BadInput


def words_from(letters, shortest, longest, most=30):
    return st.sets(st.text(letters, min_size=shortest, max_size=longest), min_size=1, max_size=most)


def listed(index_of, words):
    return index_of(sorted(words), language="en", format="lines")


def colours(guess, answer):
    """As the game does it: greens first, and then yellows from the left while the answer has letters to spare."""
    shown = ["g" if given == wanted else "b" for given, wanted in zip(guess, answer, strict=True)]
    spare = [wanted for wanted, colour in zip(answer, shown, strict=True) if colour != "g"]
    for place, letter in enumerate(guess):
        if shown[place] == "b" and letter in spare:
            shown[place] = "y"
            spare.remove(letter)
    return "".join(shown)


@given(words_from("abc", 4, 4), st.lists(st.text("abcd", min_size=4, max_size=4), min_size=1, max_size=3))
def test_wordle_agrees_with_brute_force(index_of, words, guesses):
    index, seen = listed(index_of, words), [colours(guess, min(words)) for guess in guesses]
    clues = [f"{guess}={shown}" for guess, shown in zip(guesses, seen, strict=True)]
    left = {word for word in words if [colours(guess, word) for guess in guesses] == seen}
    assert set(words_of(index.wordle(clues, remaining=True))) == left

    # A guess is offered if it tells the words apart or may win; and one that tells them all apart is the best.
    parts = {guess: len({colours(guess, word) for word in left}) for guess in words}
    offered = words_of(index.wordle(clues))
    assert set(offered) == {guess for guess in words if parts[guess] > 1 or guess in left}
    if any(parts[guess] == len(left) for guess in left):
        assert offered[0] in left


def test_repeated_letters_are_coloured_as_the_game_does(builtin):
    assert colours("speed", "abide") == "bbyby" and colours("speed", "erase") == "ybyyb"
    left = words_of(builtin.wordle("speed=bbyby", remaining=True))
    assert "abide" in left and all(word.count("e") == 1 for word in left)


def test_hard_mode_keeps_the_greens_and_yellows(index_of):
    index = index_of("batch catch hatch latch match climb", language="en", format="lines")
    assert index.wordle("watch=bgggg")[0].word == "climb"
    assert set(words_of(index.wordle("watch=bgggg", hard=True))) == {"batch", "catch", "hatch", "latch", "match"}


@pytest.mark.parametrize(
    ("clues", "says"),
    [
        ("crane=gbbbb slate=gbbbb", "crane=gbbbb contradicts slate=gbbbb: letter 1 cannot be both C and S"),
        ("crane=bybbb motor=bbbbb", "the word has 1 or more of R, and the other none"),
        ("crane=bbbb", "5 letters, but 4 colours"),
        ("crane", "is no clue"),
        ("speed=bbbyb", "a grey E comes before a yellow one"),
        ("crane=ggggy", "E has no place left to go"),
    ],
)
def test_wordle_says_which_clues_cannot_be_right(builtin, clues, says):
    with pytest.raises(BadInput, match=says):
        builtin.wordle(clues)


@given(words_from("abcdefgh", 3, 9))
def test_bee_agrees_with_brute_force(index_of, words):
    words |= {"gfedcbaa"}
    fitting = [word for word in words if len(word) > 3 and "a" in word and "h" not in word]
    points = {word: (1 if len(word) == 4 else len(word)) + (7 if len(set(word)) == 7 else 0) for word in fitting}
    found = listed(index_of, words).bee("abcdefg")
    assert {each.word: each.points for each in found} == points
    assert [each.pangram for each in found] == sorted((len(set(word)) == 7 for word in fitting), reverse=True)


def test_a_bees_hints_count_the_words_and_give_none_away(index_of):
    index = index_of("allowance alone clean cell lane zone", language="en", format="lines")
    hints = index.bee_hints("eaclnow")
    assert hints.counts == {"A": {"5": 1, "9": 1}, "C": {"4": 1, "5": 1}, "L": {"4": 1}}
    assert hints.hints[0] == "5 likely words, worth 28 points, with 1 pangram."
    assert "allowance" not in run("bee", "eaclnow", "--hints", db=index.path).stdout.lower()


@given(words_from("abcd", 2, 5, most=14))
def test_boxed_agrees_with_brute_force(index_of, words):
    playable = [word for word in words if len(word) > 2 and all(one != other for one, other in pairwise(word))]
    expected = [
        some
        for size in (1, 2, 3)
        for some in permutations(playable, size)
        if all(one[-1] == other[0] for one, other in pairwise(some))
        and len(set("".join(some))) == 4 > len(set("".join(some[:-1])))
    ]
    found = [each.words for each in listed(index_of, words).boxed("a b c d")]
    assert sorted(found) == sorted(expected) and list(map(len, found)) == list(map(len, expected))


def test_no_two_letters_in_a_row_come_from_one_side_of_the_box(index_of):
    index = index_of("aceg gbdfh abceg", language="en", format="lines")
    assert [each.words for each in index.boxed("ab cd ef gh")] == [("aceg", "gbdfh")]


def is_traced_by(word, path, grid):
    is_unbroken = all(max(abs(r - row), abs(c - column)) == 1 for (r, c), (row, column) in pairwise(path))
    return is_unbroken and len(set(path)) == len(path) and "".join(grid[r][c] for r, c in path) == word


@given(words_from("aqu", 2, 6), st.lists(st.text("aqu#", min_size=3, max_size=3), min_size=2, max_size=2))
def test_boggle_agrees_with_brute_force(index_of, words, rows):
    rows[0] = "a" + rows[0][1:]
    grid = [["qu" if cell == "q" else cell for cell in row] for row in rows]
    paths = [path for size in range(1, 7) for path in permutations(product(range(2), range(3)), size)]
    spelt = {(word, path) for path in paths if (word := "".join(grid[r][c] for r, c in path)) in words}
    expected = {word for word, path in spelt if len(word) > 2 and is_traced_by(word, path, grid)}
    found = listed(index_of, words).boggle([row.replace("q", "[qu]") for row in rows])
    assert sorted(words_of(found)) == sorted(expected)
    assert all(is_traced_by(each.word, each.path, grid) for each in found)


def test_the_best_boggle_grid_has_its_published_score(enable):
    found = enable.boggle("pers latg sine ters")
    assert (len(found), sum(each.points for each in found)) == (1044, 3623)


@pytest.mark.parametrize("rows", ["qi zt", "qui zt", ["Qu I", "Z T"], "QI/ZT"])
def test_a_q_is_qu(index_of, rows):
    assert [each[:2] for each in index_of("quiz qit", language="en", format="lines").boggle(rows)] == [("quiz", 1)]


def test_they_work_in_another_alphabet(index_of):
    index = index_of("żółw żółć łoże kość", language="pl")
    assert words_of(index.wordle("żółw=gggb", remaining=True)) == ["żółć"]
    assert sorted(words_of(index.bee("żółwćoe"))) == ["łoże", "żółw", "żółć"]
    assert words_of(index.boggle("żó wł")) == ["żółw"]
    assert [each.words for each in index.boxed("k o ś ć")] == [("kość",)]


@pytest.mark.parametrize(
    ("game", "given", "says"),
    [
        ("bee", "abcdef", "has 7 letters, and that is 6"),
        ("bee", "abcdefa", "'a' is there twice"),
        ("boxed", "abc def ghi jk", "The sides have 3, 3, 3 and 2 letters"),
        ("boxed", "abc def ghi jka", "'a' is there twice"),
        ("boggle", "abc de", "The rows have 3 and 2 cells"),
    ],
)
def test_an_impossible_puzzle_names_its_cause(builtin, game, given, says):
    with pytest.raises(BadInput, match=says):
        getattr(builtin, game)(given)


def test_a_terminal_gives_hints_first_and_fills_its_width(builtin):
    shown = on_terminal("bee", "eaclnow", WORDINDEX_DB=str(builtin.path))
    assert shown.index("A pangram has 9 letters") < shown.index("allowance")
    assert any("alone" in line and "clean" in line for line in shown.splitlines())


def test_the_last_guess_is_one_that_can_win(builtin):
    found = builtin.wordle("crane=bbbbb moist=bbybg fight=bgggg dumpy=bbbbb jumbo=bbbbb")
    assert found[0].word == "light" and all(each.possible for each in found)


@pytest.mark.parametrize("rows", ["Th i n\nx x k", "Th,i,n\nx,x,k", "Th i n x x k x x x", "[th]in xxk"])
def test_a_grids_letters_may_be_spaced_out(index_of, rows):
    index = index_of("think", language="en", format="lines")
    assert index.boggle(rows)[0].path == ((0, 0), (0, 1), (0, 2), (1, 2))
    with pytest.raises(BadInput, match="show where each row ends"):
        index.boggle("t h i n k x")
