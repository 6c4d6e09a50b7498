"""Flags that are given together are each obeyed, or refused."""

import pytest
from conftest import run, run_json


@pytest.fixture(scope="module")
def db(index_of):
    return index_of("cat cot cog dog dot at").path


def test_a_count_can_go_with_a_file(db, tmp_path):
    done = run("ladder", "cat", "dog", "--count", "--output", tmp_path / "all.dot", db=db)
    assert (done.returncode, done.stdout) == (0, "2\n")
    assert all(word in (tmp_path / "all.dot").read_text() for word in ("cog", "dot"))


@pytest.mark.parametrize("flag", ["--count", "--csv"])
def test_a_flag_for_listings_is_refused_for_one_answer(db, flag):
    done = run("rack", "cat", "--why", "cat", flag, db=db)
    assert (done.returncode, done.stdout) == (2, "") and f"{flag} cannot be used with --why" in done.stderr


def test_a_count_of_words_keeps_their_verdict(db):
    assert [run("word", "cat", other, "--count", db=db).returncode for other in ("dog", "emu")] == [0, 1]


def test_a_review_can_be_of_one_turn(db):
    game = ">a: CAT 8H CAT +10 10\n>b: OT H8 .OT +5 5\n"
    assert [turn["player"] for turn in run_json("review", "-", "--turn", 2, db=db, input=game)["results"]] == ["b"]


def test_the_next_words_can_be_limited(db):
    found = run_json("next", "cot", "--end", "dog", "--limit", 1, db=db)
    assert ([each["word"] for each in found["results"]], found["complete"]) in ((["cog"], False), (["dot"], False))
