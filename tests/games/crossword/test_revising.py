"""Changing the squares of a crossword that came from a file."""

import json

from wordindex.games.crossword.document import Crossword
from wordindex.games.crossword.grid import parse_grid
from wordindex.games.crossword.revising import revised

FILE = {
    "publisher": "The Daily Example",
    "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, {"cell": 0, "style": {"color": "ff0000"}}]],
    "solution": [list("CAT"), list("ORE"), list("WEN")],
    "clues": {
        "Across": [
            [1, "<i>Tom</i>"],
            {"number": 4, "clue": "Two", "continued": [{"direction": "Across", "number": 5}]},
        ],
        "Down": [[1, "Moo"], [2, "Exist"], [3, "X"]],
    },
}


def revise(index, rows, circled=()):
    alphabet = index.lexicon().alphabet
    return revised(Crossword(json.loads(json.dumps(FILE))), parse_grid(rows, alphabet), circled, alphabet).fields


def test_nothing_changes_unless_the_setter_changes_it(builtin):
    assert revise(builtin, ["cat/ore/wen"]) == FILE


def test_a_new_letter_takes_the_clues_through_it_and_a_deleted_one_does_not(builtin):
    assert revise(builtin, [".at/ore/wen"])["clues"] == FILE["clues"]
    clues = revise(builtin, ["cat/ore/wee"])["clues"]
    assert clues == {"Across": [[1, "<i>Tom</i>"]], "Down": [[1, "Moo"], [2, "Exist"]]}


def test_a_new_block_renumbers_the_clues_and_their_links(builtin):
    fields = revise(builtin, ["#at/ore/wen"], circled=[8])
    style = {"color": "ff0000", "shapebg": "circle"}
    assert fields["puzzle"] == [["#", 1, 2], [3, 0, 0], [4, 0, {"cell": 0, "style": style}]]
    assert fields["clues"] == {
        "Across": [{"number": 3, "clue": "Two", "continued": [{"direction": "Across", "number": 4}]}],
        "Down": [[1, "Exist"], [2, "X"]],
    }
    assert (fields["solution"][0], fields["publisher"]) == (["#", "A", "T"], "The Daily Example")


def test_a_solution_that_only_copies_the_numbers_is_empty(builtin):
    numbers = [[1, 2, 3], [4, 0, 0], [5, 0, 0]]
    (found,) = builtin.fill([json.dumps({"puzzle": numbers, "solution": numbers})])
    assert "".join(found.rows).isalpha()
