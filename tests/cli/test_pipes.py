"""Many queries in one command, and what every listing offers."""

import csv
import json
import subprocess

import pytest
from conftest import COMMAND, run
from typer.testing import CliRunner

from wordindex import TimedOut
from wordindex.cli.app import make_app


@pytest.fixture(scope="module")
def db(index_of):
    return index_of("cat cot cog dog dot act are ten car tea lamb lamp limb education auctioned").path


def ask(line, db, given=None):
    return CliRunner().invoke(make_app(line.split()[:1]), [*line.split(), "--db", str(db)], input=given)


@pytest.mark.parametrize(
    ("command", "good", "bad"),
    [("rack", "ta?", "a+"), ("pattern", "c?t", "c["), ("anagram", "tac", "4"), ("ladder --all", "cat dog", "cat")],
)
def test_each_line_gets_its_usual_object_and_a_bad_one_stops_nothing(db, command, good, bad):
    usual = json.loads(ask(f"{command} {good} --json", db).stdout) | {"query": good}
    done = ask(f"{command} - --json", db, f"\ufeff{good}\r\n\n{bad}\n{good}")
    first, error, last = map(json.loads, done.stdout.splitlines())
    assert (first, sorted(error), last, done.exit_code) == (usual, ["error", "query"], usual, 2)


def test_rows_begin_with_their_query(db):
    done = ask("rack -", db, b"tac\nzz\n\xff\n" + b"a" * 50_000 + b"\ngod")
    assert done.stdout == "tac\tact\t5\t\t0\ntac\tcat\t5\t\t0\nzz\ngod\tdog\t5\t\t0\n"
    assert [line[:7] for line in done.stderr.splitlines()] == ["Line 3:", "Line 4:"]
    assert ask("pattern - --count --csv", db, "c?t").exit_code == 2
    assert ask("pattern - --count", db, "c?t\nzz").stdout == "c?t\t2\nzz\t0\n"
    assert [ask("word -", db, lines).exit_code for lines in ("cat\ndog", "cat\nemu")] == [0, 1]


def test_a_line_is_answered_before_the_next_comes(db):
    line = [*COMMAND, "word", "-", "--db", db]
    with subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for word, verdict in (("cat", "valid"), ("emu", "invalid")):
            print(word, file=process.stdin, flush=True)
            assert process.stdout.readline().split("\t")[2] == verdict


LISTINGS = [
    "rack cat?",
    "pattern ???",
    "anagram tac",
    "anagram catdog --max-words 2",
    "ladder cat dog --all",
    "graph stats",
    "graph aloof",
    "graph longest",
    "square --size 3 --all",
    "spiral ?????????",
    "sql SELECT*FROM[words]",
]


@pytest.mark.parametrize("line", LISTINGS)
def test_every_listing_has_an_offset_and_csv(db, line):
    every = ask(line, db).stdout.splitlines()
    assert len(every) > 1 and ask(f"{line} --offset 1", db).stdout.splitlines() == every[1:]
    page = json.loads(ask(f"{line} --offset 1 --limit 1 --json", db).stdout)
    assert (len(page["results"]), page["complete"]) == (1, len(every) == 2)
    header, *rows = csv.reader(ask(f"{line} --csv", db).stdout.splitlines())
    assert len(rows) == len(every) and {len(row) for row in rows} == {len(header)}


def test_a_count_begins_at_the_offset(db):
    assert [ask(f"ladder cat dog --count --offset {offset}", db).stdout for offset in (1, 5)] == ["1\n", "0\n"]


def test_a_timed_out_count_keeps_what_it_had(builtin, monkeypatch):
    done = run("anagram", "williamshakespearewrotehamlet", "--max-words", 9, "--count", "--timeout", 3, db=builtin.path)
    assert done.returncode == 3 and int(done.stdout) > 0
    checks = iter(range(12))

    def check(_):
        if next(checks, None) is None:
            raise TimedOut

    monkeypatch.setattr("wordindex.query.budget.Budget.check", check)
    with pytest.raises(TimedOut) as stop:
        builtin.pattern("*")
    assert stop.value.count > 0
