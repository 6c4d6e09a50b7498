"""The classroom words, and the puzzles and hints that are made of them."""

import datetime
import re
from collections import Counter
from itertools import combinations, islice, pairwise
from unittest.mock import patch

import pytest
import twins
from conftest import run
from typer.testing import CliRunner

from wordindex import BadInput, TimedOut
from wordindex.bundled import data_rows
from wordindex.cli.app import make_app
from wordindex.games.ladder.setting.batch import batch

ROWS = [(word, int(age), clue) for word, age, clue in data_rows("classroom.tsv")]
AGES, CLUES = {word: age for word, age, _ in ROWS if age}, {word: clue for word, _, clue in ROWS}
RESIZING = ["substitute", "insert", "delete"]


def tokens(clue):
    return re.findall("[a-z]+", clue.lower())


def test_the_list_is_long_enough_and_has_only_fit_words(builtin):
    assert len(AGES) >= 3000 and len(CLUES) == len(ROWS) and set(AGES.values()) == {8, 11}
    assert {len(word) for word in AGES} == {3, 4, 5, 6}
    for vocab, age in (("basic", 8), ("common", 11)):
        listed = {match.key for match in builtin.pattern("*", max_length=6, vocab=vocab)}
        assert {word for word in AGES if AGES[word] <= age} - listed == set()
    used = {*CLUES, *(token for clue in CLUES.values() for token in tokens(clue))}
    graded = dict(data_rows("grades.tsv.xz"))
    assert used & {*graded["offensive"].split(), *graded["unfit"].split()} == set()


def test_a_clue_is_short_its_own_and_does_not_tell(builtin):
    query = "SELECT key, base FROM definitions JOIN words ON id = word_id WHERE base NOT NULL AND length <= 6"
    bases = {row["key"]: row["base"] for row in builtin.sql(query)}
    assert [word for word, clue in CLUES.items() if not 0 < len(clue) <= 60 or word in clue.lower()] == []
    assert [w for w, clue in CLUES.items() if bases.get(w, w) in {bases.get(t, t) for t in tokens(clue)}] == []
    assert [clue for clue, uses in Counter(CLUES.values()).items() if uses > 1] == []


def test_a_young_childs_clue_has_no_rare_word():
    clues = " ".join(CLUES[word] for word in AGES if AGES[word] == 8)
    used = set(re.findall(r"(?<![\w'-])[a-z]{4,}(?![\w'-])", clues))
    levels = {word: int(level) for word, level, *_ in data_rows("words.tsv.xz") if word in used and level}
    assert {word for word in used if levels.get(word, 100) > 55} == {"beanstalk", "tock"}  # a child knows these


@pytest.mark.parametrize(("options", "age"), [({}, 11), ({"vocab": "basic"}, 8), ({"difficulty": "easy"}, 8)])
@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_puzzles_keep_to_the_list_and_its_clues(builtin, options, age, length):
    made = builtin.puzzles(length=length, number=12, seed=3, **options)
    for puzzle in made:
        assert all(AGES[word] <= age for word in puzzle.solution)
        assert puzzle.clues == tuple(CLUES[word] for word in puzzle.solution[1:-1])
    assert made.notes == []


@pytest.mark.parametrize("options", [{"length": 8}, {"vocab": "full", "difficulty": "hard", "number": 10}])
def test_a_request_beyond_the_list_is_met_and_says_whose_the_clues_are(builtin, options):
    assert "a dictionary's" in builtin.puzzles(seed=1, **options).notes[-1]


@pytest.mark.parametrize("vocab", [None, "common"])
def test_every_rung_of_the_classics_has_a_written_clue(builtin, vocab):
    assert {word for p in builtin.puzzles(classic=True, vocab=vocab) for word in p.solution[1:-1]} - set(CLUES) == set()


def test_one_step_is_easy_and_a_rare_word_is_not(builtin):
    assert {puzzle.difficulty for puzzle in builtin.puzzles(steps=1, number=30, vocab="full", seed=1)} == {"easy"}
    levels = [next(builtin.puzzles(words=words)).difficulty for words in ("cat bat bag", "cat tat tag")]
    assert levels == ["easy", "hard"]


def test_there_are_hundreds_of_pairs_and_puzzles_use_them(builtin):
    groups = [group.split("/") for (line,) in data_rows("pairs.txt") for group in line.split()]
    pairs = {frozenset(pair) for group in groups for pair in combinations(group, 2)}
    assert {word for group in groups for word in group} - set(AGES) == set()
    for length in (3, 4, 5):
        made = list(builtin.puzzles(length=length, related=True, number=80, seed=1))
        assert sum(frozenset((puzzle.start, puzzle.end)) in pairs for puzzle in made) >= 50
    assert all(puzzle.relation for puzzle in builtin.puzzles(number=8, seed=2))


def test_no_clue_on_a_sheet_comes_twice_or_tells_another_rung(builtin):
    for seed in range(10):
        made = list(builtin.puzzles(difficulty="easy", number=8, seed=seed))
        assert len(clues := [clue for puzzle in made for clue in puzzle.clues]) == len(set(clues))
        assert not any(set(puzzle.solution[1:-1]) & set(tokens(" ".join(puzzle.clues))) for puzzle in made)


def test_hints_keep_to_everyday_words_or_say_so(builtin):
    for puzzle in builtin.puzzles(number=15, seed=4):
        trail = [puzzle.start]
        while trail[-1] != puzzle.end:
            trail.append(builtin.hint(trail, puzzle.end, 3).word)
        assert set(trail) <= set(AGES) and len(trail) == puzzle.steps + 1
    rare = builtin.hint(["ugly"], "ally", 3)
    assert (rare.word, rare.everyday) == ("agly", False) and "not an everyday word" in rare.hint
    marks = [each.everyday for each in builtin.next_words(["curl"])]
    assert marks == sorted(marks, reverse=True) and len(set(marks)) == 2


def test_a_spelling_list_is_placed_or_named(builtin, tmp_path):
    (tmp_path / "week3.txt").write_text("Rain\ntrain\nsnail\nboat\nbecause\nxqzzy\n")
    done = run("puzzle", "--featuring-list", tmp_path / "week3.txt", "--seed", 1, db=builtin.path)
    ladders = [set(line.split("\t")[-1].split()) for line in done.stdout.splitlines()]
    placed = {"rain", "train", "snail", "boat"}
    assert all(ladder & placed for ladder in ladders) and placed <= set().union(*ladders)
    assert "Could not place xqzzy: not in the dictionary" in done.stderr and "Could not place because" in done.stderr
    assert all("rain" in puzzle.solution for puzzle in builtin.puzzles(featuring="rain", number=5))
    with pytest.raises(BadInput, match="because"):
        builtin.puzzles(featuring="because")


def test_spelling_words_that_are_alike_get_puzzles_that_are_not(builtin):
    made = builtin.puzzles(featuring=["night", "light", "could", "would"], seed=1)
    assert len(clues := [puzzle.clues for puzzle in made]) == len(set(clues))


def test_a_rung_may_add_or_drop_a_letter_and_the_sheet_says_so(builtin):
    for puzzle in builtin.puzzles(moves=RESIZING, number=6, seed=1):
        assert all(twins.is_step(a, b, RESIZING) for a, b in pairwise(puzzle.solution))
        assert builtin.ladder(puzzle.start, puzzle.end, moves=RESIZING).steps == puzzle.steps
        assert len(set(map(len, puzzle.solution))) > 1
    sheet = builtin.worksheet(builtin.puzzles(words="cat coat boat bat bit", moves=RESIZING))
    assert re.findall('class="action">(.*?)<', sheet) == ["add a letter", "drop a letter"]


def test_ends_with_a_rare_short_cut_are_offered_the_everyday_ladder(builtin):
    with pytest.raises(BadInput) as refusal:
        builtin.puzzles(start="seed", end="tree")
    puzzle = next(builtin.puzzles(words=refusal.value.remedy.value))
    assert (puzzle.start, puzzle.end) == ("seed", "tree") and set(puzzle.solution) <= set(AGES)


def test_each_start_gets_a_puzzle(builtin):
    assert [puzzle.start for puzzle in builtin.puzzles(start=["cold", "cat"])] == ["cold", "cat"]
    assert len(run("puzzle", "--start", "cold", "--start", "cat", db=builtin.path).stdout.splitlines()) == 2


@pytest.mark.parametrize(
    "options", [{}, {"related": True}, {"start": "cold"}, {"featuring": ["rain", "boat"]}, {"length": 6}]
)
def test_a_longer_batch_begins_with_a_shorter(builtin, options):
    short, long = (list(builtin.puzzles(number=number, seed=5, **options)) for number in (3, 40))
    assert short == long[:3]


def test_a_date_gives_that_days_puzzle_and_then_the_next_days(builtin):
    days = [str(datetime.date(2030, 12, 1) + datetime.timedelta(n)) for n in range(40)]
    assert [next(builtin.puzzles(date=day)) for day in days] == list(builtin.puzzles(date=days[0], number=40))
    with pytest.raises(BadInput, match="year-month-day"):
        builtin.puzzles(date="2030-02-30")


def test_a_timeout_gives_the_puzzles_made_so_far(builtin, tmp_path):
    def three_in_time(*arguments):
        yield from islice(batch(*arguments), 3)
        raise TimedOut("Out of time.")

    sheet, made = tmp_path / "sheet.html", []
    with patch("wordindex.games.ladder.setting.generate.batch", three_in_time):
        with pytest.raises(TimedOut):
            made += builtin.puzzles(number=9, seed=1)
        line = ["puzzle", "--number", "9", "--output", str(sheet), "--db", str(builtin.path)]
        done = CliRunner().invoke(make_app(["puzzle"]), line)
    assert made == list(builtin.puzzles(number=3, seed=1))
    assert (done.exit_code, len(done.stdout.splitlines()), sheet.read_text().count("<h2>")) == (3, 3, 6)
