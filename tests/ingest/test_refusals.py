"""What would lose work, or is past a limit, is refused, and nothing is changed."""

import os
import sqlite3
from pathlib import Path

import pytest
from conftest import run

import wordindex
from wordindex import BadIndex, BadInput

EMPTY = "15/" * 14 + "15"
GAME = "#player1 a A\n>a: CATXYZQ 8H CAT +10 10\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with an index named like an output, its two lists, and a grid."""
    monkeypatch.chdir(tmp_path)
    files = {"words.txt": "cat\ncot\ndog", "no.txt": "dog", "grid.txt": "c.t\n", "week.html": "<li>cat<li>cot"}
    for name, text in files.items():
        Path(name).write_text(text)
    wordindex.build(["words.txt"], "index.svg", exclude=["no.txt"])
    os.link("words.txt", "linked.txt")
    Path("pointer.txt").symlink_to("grid.txt")
    return tmp_path


@pytest.mark.parametrize(
    ("command", "output", "what"),
    [
        ("fill grid.txt", "grid.txt", "own input"),
        ("fill grid.txt", "pointer.txt", "own input"),
        ("fill -", "grid.txt", "own input"),
        ("fill grid.txt", "words.txt", "built from"),
        ("fill grid.txt", "linked.txt", "built from"),
        ("fill grid.txt", "no.txt", "built from"),
        ("ladder cat cot", "index.svg", "the index"),
        ("puzzle --featuring-list week.html", "week.html", "own input"),
    ],
)
def test_an_output_never_replaces_an_input(folder, command, output, what):
    before = Path(output).read_bytes()
    with Path("grid.txt").open() as grid:
        done = run(*command.split(), "--output", output, db="index.svg", stdin=grid)
    assert (done.returncode, Path(output).read_bytes()) == (2, before)
    assert what in done.stderr and "--replace" in done.stderr


def test_replace_goes_ahead_and_any_other_file_is_overwritten(folder):
    Path("other.txt").write_text("old")
    run("fill", "grid.txt", "--output", "other.txt", db="index.svg")
    run("fill", "grid.txt", "--output", "grid.txt", "--replace", db="index.svg")
    assert Path("other.txt").read_text() == Path("grid.txt").read_text() in ("cat\n", "cot\n")


@pytest.mark.parametrize(
    ("command", "text", "limit"),
    [
        ("board big", GAME + "#note padding\n" * 80_000, "1,000,000 bytes"),
        ("board -", GAME + "#note padding\n" * 80_000, "1,000,000 bytes"),
        (f"board {EMPTY} cat --layout big", "# padding\n" * 1_000 + "...\n" * 3, "10,000 bytes"),
        ("fill big", "c.t" + "\n" * 5_000_000, "5,000,000 bytes"),
        ("board big", ">a: CAT - +0 0\n" * 1_001, "1,000 turns"),
    ],
    ids=["game", "piped game", "layout", "crossword", "turns"],
)
def test_a_file_past_its_limit_is_refused_and_not_cut_short(folder, command, text, limit):
    Path("big").write_text(text)
    done = run(*command.split(), "--json", db="index.svg", input=text)
    assert (done.returncode, done.stdout) == (2, "") and limit in done.stderr


@pytest.mark.parametrize(
    "line",
    [">a:" + " " * 200_000 + "x", f">a: CAT 8H CAT +{'9' * 5000} 10", f">a: CAT 8H CAT +10 {'9' * 5000}"],
    ids=len,
)
def test_a_line_that_is_no_move_is_refused_however_long(index_of, line):
    with pytest.raises(BadInput, match="Line 1 of the game: it is not a move"):
        list(index_of("cat").review(line))


def test_scores_on_a_board_of_premiums_are_right_or_the_board_is_refused(index_of, tmp_path):
    (layout := tmp_path / "layout").write_text(("Q" * 15 + "\n") * 15)
    best = index_of("muzjiks").board(EMPTY, "muzjiks", layout=layout)[0]
    assert best.score == (3 + 1 + 10 + 8 + 1 + 5 + 1) * 4**7 + 50
    (own := tmp_path / "own.toml").write_text('letters = "a b"\nrack_size = 12\n[tiles]\na = [10, 50]\nb = [1, 50]')
    with pytest.raises(BadInput, match="could score over"):
        index_of(["a" * 12], language=own).board(EMPTY, "a" * 12, layout=layout)


def test_an_old_sqlite_is_named_as_the_cause(folder, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    with pytest.raises(BadIndex, match=r"3\.26\.0"):
        wordindex.build(["words.txt"], "new.db")
