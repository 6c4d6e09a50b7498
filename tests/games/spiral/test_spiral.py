import pytest
import twins
from hypothesis import given, settings

from wordindex import BadInput


@settings(max_examples=15)
@given(twins.dictionaries(9, 9, "ab"), twins.texts(9, 9, "ab?????"))
def test_spirals_agree_with_brute_force(toy_index, words, cells):
    rows = [cells[:3], cells[3:6], cells[6:]]
    assert sorted((each.word, "".join(each.rows)) for each in toy_index(words).spiral(rows)) == twins.spirals(
        words, rows
    )


@pytest.mark.parametrize(
    ("rows", "corner", "direction"),
    [
        ("abc hid gfe", "top-left", "clockwise"),
        ("ahg bif cde", "top-left", "counterclockwise"),
        ("gha fib edc", "top-right", "clockwise"),
        ("edc fib gha", "bottom-right", "counterclockwise"),
        ("cde bif ahg", "bottom-left", "clockwise"),
        ("abcd lmne kpof jihg", "top-left", "clockwise"),
        ("edcba fsrqp gtyxo huvwn ijklm", "top-right", "counterclockwise"),
    ],
)
def test_corners_and_directions(index_of, rows, corner, direction):
    index = index_of("abcdefghi abcdefghijklmnop abcdefghijklmnopqrstuvwxy")
    for found in (index.spiral(rows.split()), index.spiral(rows.replace(" ", ""), size=len(rows.split()))):
        assert [(each.corner, each.direction, each.rows) for each in found] == [
            (corner, direction, tuple(rows.split()))
        ]


@pytest.mark.parametrize("rows", ["ab cd", "abc de fgh", "abc def", "a*c def ghi"])
def test_a_grid_must_be_square(index_of, rows):
    with pytest.raises(BadInput, match="for each empty cell"):
        index_of("cat").spiral(rows.split())
