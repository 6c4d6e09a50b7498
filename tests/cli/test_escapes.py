"""Nothing escapes its deadline, and no input ends in a traceback."""

import json
import os
import random
import signal
import subprocess
import threading
from contextlib import suppress
from pathlib import Path

import pytest
import typer.main
from conftest import COMMAND, run, wait_until
from typer.testing import CliRunner

import wordindex
from wordindex import BadInput, Cancelled, TimedOut, WordIndexError
from wordindex.cli.app import make_app
from wordindex.cli.status import status_of

ONE_LONG_STEP = "select sum(length(ltrim(printf('%.99000c','a')||key, printf('%.8000c','b')||'a'))) from words"
WORDS = "cat cot cog dog dot act are ten car tea"


def children_of(process):
    return [
        child for task in Path(f"/proc/{process}/task").iterdir() for child in (task / "children").read_text().split()
    ]


def test_sql_is_stopped_in_the_middle_of_a_step(builtin):
    with pytest.raises(TimedOut):
        list(builtin.sql(ONE_LONG_STEP, timeout=0.3))
    threading.Timer(0.2, (cancel := threading.Event()).set).start()
    with pytest.raises(Cancelled):
        list(builtin.sql(ONE_LONG_STEP, cancel=cancel))
    assert next(builtin.sql("SELECT 1 AS one")) == {"one": 1}


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_sql_ends_with_its_command(builtin, stop, status):
    with subprocess.Popen([*COMMAND, "sql", ONE_LONG_STEP, "--db", builtin.path]) as process:
        wait_until(lambda: children_of(process.pid))
        state = Path(f"/proc/{children_of(process.pid)[0]}/stat")
        wait_until(lambda: int(state.read_text().split()[13]) > 20)  # ticks of work
        process.send_signal(stop)
        assert process.wait(30) == status
    wait_until(lambda: not state.exists() or state.read_text().split()[2] == "Z", 30)


def test_sql_has_a_cap_on_memory_and_no_files(builtin):
    with pytest.raises(BadInput, match="bytes of memory"):
        list(builtin.sql("select zeroblob(90000), key from words order by random()"))


def test_sql_can_describe_indexes(builtin):
    names = {row["name"] for row in builtin.sql("SELECT name FROM pragma_index_list('words')")}
    assert names == {"words_by_key", "offensive_words"}


def test_an_end_longer_than_any_word_is_refused(builtin):
    with pytest.raises(BadInput, match="at most 100"):
        builtin.ladder("a" * 12_000, "b" * 12_000, unlisted=True)


QUERIES = {
    "word": "cat",
    "rack": "cat?",
    "pattern": "c?t",
    "anagram": "catdog",
    "ladder": "cat dog",
    "puzzle": "--length 3",
    "check": "cat cot",
    "square": "cat",
    "census": "",
    "spiral": "?????????",
    "sql": "SELECT(1)",
}


@pytest.mark.parametrize("name", QUERIES)
def test_no_option_is_upset_by_a_huge_number_or_a_stray_byte(index_of, name, tmp_path):

    db, app = str(index_of(WORDS).path), make_app([name])
    options = typer.main.get_command(app).commands[name].params
    flags = {each.opts[0] for each in options if each.opts[0][:2] == "--" and not getattr(each, "is_flag", False)}
    assert CliRunner().invoke(app, [name, *QUERIES[name].split(), "--db", db]).exit_code in (0, 1)
    for flag in flags - {"--db", "--scheduler", "--checkpoint", "--output"}:
        for value in ("9" * 20, "9" * 400, "\udcff", "nan"):
            done = CliRunner().invoke(app, [name, *QUERIES[name].split(), flag, value, "--db", db])
            assert done.exit_code in (0, 1, 2) and isinstance(done.exception, SystemExit | None), (flag, done.stderr)


def test_an_output_is_written_whole_or_not_at_all(index_of, tmp_path):
    (sheet := tmp_path / "sheet.html").write_text("mine")
    line = ["puzzle", "--words", "cat cot", "--output", sheet]
    assert run(*line, "--title", os.fsdecode(b"\xff"), db=index_of(WORDS).path).returncode == 2
    full = ["sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh", *COMMAND, *line, "--db", index_of(WORDS).path]
    assert subprocess.run(full, capture_output=True).returncode == 2
    assert (sheet.read_text(), list(tmp_path.iterdir())) == ("mine", [sheet])


@pytest.mark.parametrize(
    ("line", "status"), [("word - <&-", 1), ("build - <&-", 2), ("word cat >&-", 2), ("rack 4 2>&-", 2)]
)
def test_a_closed_stream(index_of, line, status):
    done = subprocess.run(["sh", "-c", f'"$@" {line} --db {index_of(WORDS).path}', "sh", *COMMAND], capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


def test_an_unexpected_error_is_not_taken_for_no_answer(capsys):
    assert status_of(lambda: 1 // 0) == 70 and "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize("wrong", [10**6, -1, 10**30, "x"])
def test_a_checkpoints_damaged_part_is_searched_again(index_of, tmp_path, wrong):
    index, path = index_of(WORDS), tmp_path / "hunt"
    every = list(index.squares(size=3, checkpoint=path))
    header, *lines = map(json.loads, path.read_text().splitlines())
    next(line for line in lines if line[3])[3][0] = wrong
    path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in [header, *lines]))
    assert list(index.squares(size=3, checkpoint=path)) == every


def ask_everything(index):
    yield index.info, index.verify, index.changed_lists
    yield lambda: index.word("cat"), lambda: index.rack("cat?", definitions=True, hooks=True, sort="probability")
    yield lambda: index.pattern("c*", means="pet"), lambda: list(index.anagrams("catdog", max_words=2, sort="common"))
    yield lambda: index.ladder("cat", "dog"), lambda: index.worksheet(index.puzzles(length=3))
    yield lambda: list(index.squares(size=3)), lambda: list(index.graph_stats()), lambda: index.hint("cat", "dog", 2)


def answers_in(path):
    """How many of the questions an index answers. Each of the others is refused with an error of ours."""
    answered = 0
    with suppress(WordIndexError), wordindex.Index(path) as index:
        for question in (question for some in ask_everything(index) for question in some):
            with suppress(WordIndexError):
                question()
                answered += 1
    return answered


def test_flipped_bits_give_an_answer_or_an_error_of_ours(index_of, tmp_path):
    source, flip = index_of(WORDS).path, random.Random(int(os.environ.get("FLIP_SEED", 1)))
    data, counts = source.read_bytes(), []
    used = [place for place, byte in enumerate(data) if byte]
    for _ in range(int(os.environ.get("FLIPS", 150))):
        damaged = bytearray(data)
        for place in flip.sample(used, 3):
            damaged[place] ^= 1 << flip.randrange(8)
        (tmp_path / "i.db").write_bytes(damaged)
        counts.append(answers_in(tmp_path / "i.db"))
    # Some damage goes unnoticed, some spoils a few answers, and some the whole file: all three were tried.
    assert answers_in(source) == max(counts) == 12 and min(counts) == 0 and set(counts) - {0, 12}
