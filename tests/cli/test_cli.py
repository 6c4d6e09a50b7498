"""What every command promises: its JSON, its exit status, and how it behaves in pipes and terminals."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys

import pytest
from conftest import COMMAND, on_terminal, run, run_json

import wordindex

WORDS = "cat cot cog dot dog act at to emu education one bet bob"


@pytest.fixture(scope="module")
def db(index_of):
    return index_of(WORDS).path


@pytest.mark.parametrize(
    ("command", "first"),
    [
        ("word cat", {"word": "cat", "valid": True}),
        ("ladder cat dog", {"words": ["cat", "cot", "dot", "dog"], "steps": 3}),
        ("graph stats --length 3", {"words": 10, "edges": 5, "components": 6, "largest": 5, "aloof": 5}),
        ("graph aloof --length 3", {"word": "act"}),
        ("graph longest --length 3", {"steps": 3}),
        (
            "puzzle --start cat --end dog",
            {"start": "cat", "end": "dog", "steps": 3, "solution": ["cat", "cot", "dot", "dog"]},
        ),
        ("square bob", {"rows": ["bob", "one", "bet"]}),
        ("census", {"size": 2, "count": 1}),
        ("rack d?g", {"word": "dog", "score": 4, "blanks": ["o"]}),
        ("anagram tac", {"words": ["act"]}),
        ("pattern c[aeiou]t", {"word": "cat", "score": 5}),
        ("spiral e?u o?c i?a", {"word": "education", "corner": "top-left", "direction": "clockwise"}),
        ("sql SELECT(1)one", {"one": 1}),
    ],
)
def test_each_query_as_json_and_on_a_terminal(db, command, first):
    answer = run_json(*command.split(), db=db)
    assert list(answer) == ["results", "complete"] and answer["complete"] is True
    assert first.items() <= answer["results"][0].items()
    shown = on_terminal(*command.split(), "--db", db).lower()
    assert all(str(value) in shown for value in first.values() if type(value) in (str, int)) and "\t" not in shown


def test_answers_that_are_one_object(db):
    assert run_json("info", db=db)["words"] == 13
    assert run_json("verify", db=db) == {"ok": True, "problems": []}
    assert run_json("upgrade", db=db) == {"was": 3, "format": 3}
    assert {"valid": True, "steps": 3, "par": 3}.items() <= run_json("check", "cat", "cot", "dot", "dog", db=db).items()


def test_limits_and_counts(db):
    assert run_json("ladder", "cat", "dog", "--count", db=db) == {"count": 2, "complete": True}
    assert run_json("pattern", "???", "--count", "--limit", "4", db=db) == {"count": 4, "complete": False}
    for limit, complete in ((1, False), (2, True)):
        answer = run_json("ladder", "cat", "dog", "--all", "--limit", limit, db=db)
        assert (len(answer["results"]), answer["complete"]) == (limit, complete)


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("ladder cat emu", 1, "aloof"),
        ("rack zzz", 1, "no such word"),
        ("word cat tac", 1, ""),
        ("check cat dog", 1, ""),
        ("ladder cat dgo", 2, "Did you mean dog"),
        ("rack cat --limit -1", 2, "0 or more"),
        ("rack cat --min-length 5 --max-length 3", 2, "is above"),
        ("rack cat --sort size", 2, "score"),
        ("puzzle --start cat --output /no/such/folder/sheet.html", 2, "Cannot write"),
        ("pattern c?t --timeout 0", 3, "--timeout"),
    ],
)
def test_exit_statuses(db, command, status, said):
    done = run(*command.split(), db=db)
    assert done.returncode == status and said in done.stderr


def test_a_missing_index_names_build(tmp_path):
    done = run("word", "cat", db=tmp_path / "none.db")
    assert done.returncode == 2 and "wordindex build" in done.stderr and not (tmp_path / "none.db").exists()


def test_a_pipe_gets_plain_lines(db):
    assert run("ladder", "cat", "dog", "--all", db=db).stdout == "cat\tcot\tdot\tdog\ncat\tcot\tcog\tdog\n"
    assert run("rack", "D", "?", "G", db=db).stdout == "dog\t4\to\t0\n"


def test_a_pipe_gets_the_rating_as_a_terminal_does(index_of):
    db = index_of(["cat;60"]).path
    assert run("pattern", "c?t", db=db).stdout == "cat\t5\t60\n" and "rating" in on_terminal(
        "pattern", "c?t", "--db", db
    )


def test_a_command_loads_no_other_game(builtin):
    line = [sys.executable, "-X", "importtime", *COMMAND[1:], "rack", "cat", "--db", builtin.path]
    loaded = subprocess.run(line, capture_output=True, text=True).stderr
    assert set(re.findall(r"wordindex\.games\.(\w+)", loaded)) == {"words"}


def test_a_terminal_gets_colour_unless_told_not_to(db):
    coloured = re.compile(r"\x1b\[[0-9;]*3[0-7]m")
    assert coloured.search(on_terminal("ladder", "cat", "dog", "--db", db))
    plain = on_terminal("ladder", "cat", "dog", "--db", db, NO_COLOR="1")
    assert not coloured.search(plain) and "cOt" in re.sub(r"\x1b\[[0-9;]*m", "", plain)


def test_a_terminal_gets_a_screenful_of_the_likeliest_anagrams(builtin):
    shown = on_terminal("anagram", "dormitory", "--db", builtin.path).splitlines()
    assert shown[0] == "dirty room" and len(shown) == 41 and "--limit" in shown[-1]


def test_users_text_stays_text(index_of):
    db = index_of(["cat\t=1+1 [bold]x[/]", "dog\ta pet \x1b]0;title\x07 that barks"]).path
    assert "[bold]x[/]" in on_terminal("word", "cat", "--db", db)
    assert "\x1b]" not in on_terminal("word", "dog", "--db", db) + on_terminal(
        "sql", "SELECT char(27) || ']'", "--db", db
    )
    table = list(csv.reader(io.StringIO(run("pattern", "cat", "--definitions", "--csv", db=db).stdout)))
    assert table == [["word", "score", "definition"], ["cat", "5", "'=1+1 [bold]x[/]"]]


ENDLESS = ["anagram", "the quick brown fox jumps over", "--max-words", "9"]


def endless(db, *more):
    process = subprocess.Popen(
        [*COMMAND, *ENDLESS, *more, "--db", db], stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0
    )
    return process, process.stdout.read(1)


def test_head_ends_quietly(builtin):
    process, _ = endless(builtin.path)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_ctrl_c_exits_130(builtin):
    process, _ = endless(builtin.path)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"", 130)


@pytest.mark.parametrize("more", [[], ["--count"]])
def test_a_timeout_leaves_whole_json(builtin, more):
    done = run(*ENDLESS, *more, "--timeout", "1", "--json", db=builtin.path)
    assert done.returncode == 3 and json.loads(done.stdout)["complete"] is False


@pytest.mark.parametrize(
    "command",
    [
        "ladder cold warm",
        "rack retain?",
        "pattern c?t*",
        "word care",
        "anagram stop",
        "spiral e?u o?c i?a",
        "square heart",
    ],
)
def test_a_query_imports_no_heavy_library(builtin, command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], *command.split(), "--db", builtin.path],
        capture_output=True,
        text=True,
    )
    imported = set(re.findall(r"\| +(\w+)", done.stderr))
    assert done.returncode == 0 and "sqlite3" in imported
    assert not imported & {"sqlalchemy", "alembic", "wordfreq", "pydantic", "fastapi", "rich", "jinja2"}


def test_version_and_completion():
    assert run("--version").stdout == f"wordindex {wordindex.__version__}\n"
    env = {
        **os.environ,
        "_WORDINDEX_COMPLETE": "complete_bash",
        "COMP_WORDS": "wordindex rack --all",
        "COMP_CWORD": "2",
    }
    assert run(env=env).stdout.split() == ["--all-tiles"]


def test_the_public_names():
    assert all(getattr(wordindex, name) for name in wordindex.__all__)
    assert all(
        issubclass(getattr(wordindex, name), wordindex.WordIndexError) for name in ("BadInput", "BadIndex", "TimedOut")
    )
