"""Designing a grid. The rules are checked here from its rows alone."""

import networkx
import puz
import pytest
import twins
from conftest import run

from wordindex import BadInput

SEASONS = ["Spring fever", "winter-sports", "summer house", "autumn leaves"]


def runs_in(lines):
    return [run for line in lines for run in "".join(line).split("#") if run]


def require_sound(rows, index, theme=()):
    """Symmetric, connected, and all words, none of them twice."""
    blocks = [cell == "#" for cell in "".join(rows)]
    squares = networkx.grid_2d_graph(len(rows), len(rows))
    assert blocks == blocks[::-1]
    assert networkx.is_connected(squares.subgraph((r, c) for r, c in squares if rows[r][c] != "#"))
    entries = twins.entries_in(rows)
    assert len(set(entries)) == len(entries) and min(map(len, entries)) >= 3
    assert all(entry in theme or index.pattern(entry, phrases=True, proper=True) for entry in entries)


def require_american(rows, most_words):
    runs = runs_in([*rows, *zip(*rows, strict=True)])
    assert min(map(len, runs)) >= 3 and len(runs) <= most_words


def test_a_theme_is_placed_symmetrically_in_a_grid_that_keeps_the_rules(builtin):
    (found,) = builtin.design(SEASONS, phrases=True, proper=True)
    theme = ["springfever", "summerhouse", "wintersports", "autumnleaves"]
    require_sound(found.rows, builtin, theme)
    require_american(found.rows, 78)
    cells = "".join(found.rows)
    for upper, lower in (theme[:2], theme[2:]):
        assert cells.index(upper) < 112 and cells.index(upper) + cells.index(lower) + len(lower) == 225
    assert {run for run in runs_in(found.rows) if len(run) >= 11} == set(theme)


def test_a_themeless_has_at_most_72_words(builtin):
    (found,) = builtin.design(phrases=True, proper=True)
    require_sound(found.rows, builtin)
    require_american(found.rows, 72)


def test_a_mini_has_a_lone_entry_in_its_centre_and_follows_its_seed(builtin):
    minis = [next(builtin.design(["heart"], size=5, seed=seed)).rows for seed in (1, 2, 3, 1)]
    for rows in minis:
        require_sound(rows, builtin)
        require_american(rows, 10)
        assert rows[2] == "heart"
    assert minis[0] == minis[3] and len(set(minis)) > 1


@pytest.mark.parametrize("theme", [[], ["helloworld", "redherring", "hello"]])
def test_a_lattice_never_has_two_unchecked_letters_together(builtin, theme):
    (found,) = builtin.design(theme, british=True)
    require_sound(rows := found.rows, builtin, theme)
    lines = [*rows[bool(theme) :: 2], *list(zip(*rows, strict=True))[bool(theme) :: 2]]
    assert sorted(runs_in(lines)) == sorted(twins.entries_in(rows)) and set(theme) <= set(runs_in(rows))


@pytest.mark.parametrize(
    ("entries", "options", "said"),
    [
        (["alexander pope", "eternal city"], {}, r"no partner for 'alexander pope' \(13\) and 'eternal city' \(11\)"),
        (["four"], {}, "odd length in the centre"),
        (["seven"], {"size": 6}, "no centre row"),
        (["a very long entry indeed"], {}, "has 20 letters"),
        (["heart", "HEART"], {}, "twice"),
        ([], {"size": 26}, "from 3 to 25"),
        ([], {"size": 14, "british": True}, "13 or 15"),
    ],
)
def test_what_cannot_be_designed_is_refused_with_the_reason(builtin, entries, options, said):
    with pytest.raises(BadInput, match=said):
        builtin.design(entries, **options)


def test_the_command_writes_a_file_or_says_that_nothing_fills(builtin, tmp_path):
    done = run("design", "heart", "--size", 5, "--author", "Me", "--output", tmp_path / "a.puz", db=builtin.path)
    written = puz.read(tmp_path / "a.puz")
    assert written.solution == "".join(done.stdout.split()).upper().replace("#", ".") and written.author == "Me"
    hopeless = run("design", "qqq", "xxx", "jjj", "--size", 3, db=builtin.path)
    assert hopeless.returncode == 1 and "could be filled" in hopeless.stderr


def test_a_theme_entry_is_enumerated_as_it_was_typed(builtin, tmp_path):
    run("design", "zog blat", "--size", 7, "--british", "--output", tmp_path / "a.puz", db=builtin.path)
    assert "(3,4)" in puz.read(tmp_path / "a.puz").clues
