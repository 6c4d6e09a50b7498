import itertools
import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

import wordindex

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=40,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking builds thousands of indexes; add it while debugging
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would each command that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)

os.environ["WORDINDEX_MODEL"] = "off"  # the test of the sentence model turns it on for itself

pytest_plugins = ["browsing"]

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "wordindex"]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail any test that would be skipped.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def own_home(tmp_path_factory, worker_id):
    """No test may touch the user's own index or cache. All of a run's processes share one cache."""
    base = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str((base if worker_id == "master" else base.parent) / "cache"))
        patch.setenv("WORDINDEX_DB", str(tmp_path_factory.mktemp("home") / "none.db"))
        yield


@pytest.fixture(scope="session")
def index_of(tmp_path_factory):
    """Builds an index of some words, given as one string or a sequence."""
    folder, numbers = tmp_path_factory.mktemp("indexes"), itertools.count()

    def index_of(words, **options):
        stem = folder / f"list{next(numbers)}"
        stem.write_text("\n".join(words.split() if isinstance(words, str) else words), "utf-8")
        wordindex.build([stem], stem.with_suffix(".db"), **options)
        return wordindex.Index(stem.with_suffix(".db"))

    return index_of


@pytest.fixture(scope="session")
def toy_index(index_of):
    """Builds an index in the alphabet that the brute-force twins know."""
    options = {"language": ROOT / "tests" / "toy.toml", "format": "lines"}
    return lambda words, **changes: index_of(sorted(words), **options | changes)


@pytest.fixture(scope="session")
def shared_index(tmp_path_factory, worker_id):
    """Builds a list's index once for all of a run's processes; the second to ask finds nothing changed."""
    folder = tmp_path_factory.getbasetemp()

    def shared_index(name, word_list):
        path = (folder if worker_id == "master" else folder.parent) / name / f"{name}.db"
        wordindex.build([word_list], path)
        return wordindex.Index(path)

    return shared_index


@pytest.fixture(scope="session")
def builtin(shared_index):
    return shared_index("builtin", "builtin")


@pytest.fixture(scope="session")
def lists():
    folder = os.environ.get("WORDINDEX_LISTS")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set WORDINDEX_LISTS to a folder with enable1.txt, words.dat and linux.words")
    return Path(folder)


@pytest.fixture(scope="session")
def enable(lists, shared_index):
    return shared_index("enable", lists / "enable1.txt")


def run(*arguments, db=None, **how):
    """The real command, in a process of its own."""
    line = [*COMMAND, *map(str, arguments), *(["--db", str(db)] if db else [])]
    done = subprocess.run(line, capture_output=True, encoding="utf-8", timeout=200, **how)
    assert "Traceback" not in done.stderr and "An unexpected error" not in done.stderr, done.stderr
    return done


def on_terminal(*arguments, **env):
    screen, line = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **env}
    with subprocess.Popen([*COMMAND, *arguments], stdout=line, stderr=line, env=environment) as process:
        os.close(line)
        shown = b""
        with suppress(OSError):  # how a terminal says that the command has ended
            while chunk := os.read(screen, 65536):
                shown += chunk
    os.close(screen)
    assert process.returncode == 0, shown
    return shown.decode()


def run_json(*arguments, db, **how):
    return json.loads(run(*arguments, "--json", db=db, **how).stdout)


def words_of(matches):
    return [match.word for match in matches]


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.01)


@contextmanager
def serving(db, *options):
    """The real server on a free loopback port; gives its address."""
    line = [*COMMAND, "serve", "--port", "0", "--db", db, *options]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.terminate()
