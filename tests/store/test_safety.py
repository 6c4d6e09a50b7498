"""An index is never lost: each fault here is caused for real."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
import twins
from conftest import COMMAND, ROOT, run, run_json, wait_until, words_of

import wordindex
from wordindex import BadIndex, BadInput, bundled
from wordindex.store import format


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("cat\ncot\ncog\ndog\nact\ncats\n")
    return tmp_path / "words.txt"


@pytest.fixture
def db(tmp_path, words):
    wordindex.build([words], tmp_path / "index" / "i.db")
    return tmp_path / "index" / "i.db"


def change(db, script):
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(script)


def long_build(db):
    """The arguments of a build that spends a second or so writing."""
    (words := db.parents[1] / "long.txt").write_text("\n".join(twins.strings(3, "emu") + twins.strings(5, "acdemotu")))
    return ["build", words, "--language", "eo", "--db", db]


def building(db):
    """A build, caught while it is writing."""
    process = subprocess.Popen([*COMMAND, *long_build(db)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    wait_until(lambda: any(path.suffix == ".draft" for path in db.parent.iterdir()))
    return process


def test_a_killed_build_leaves_the_old_index_and_the_next_clears_up(db):
    before = db.read_bytes()
    with building(db) as process:
        process.kill()
    assert db.read_bytes() == before and len(list(db.parent.iterdir())) > 1
    wordindex.build(db=db)
    assert list(db.parent.iterdir()) == [db]


def test_an_interrupted_build_leaves_nothing(db):
    before = db.read_bytes()
    with building(db) as process:
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert (process.returncode, db.read_bytes(), list(db.parent.iterdir())) == (130, before, [db])


def test_a_build_that_runs_out_of_room_leaves_the_old_index(db):
    before = db.read_bytes()
    done = run(*long_build(db), preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 21, 1 << 21)))
    assert done.returncode == 2 and "free space" in done.stderr
    assert (db.read_bytes(), list(db.parent.iterdir())) == (before, [db])


def test_readers_during_a_build_see_the_old_index_or_the_new(db):
    old, seen = wordindex.Index(db), set()
    with building(db) as process:
        while process.poll() is None:
            with wordindex.Index(db) as index:
                seen.add((index.word("emu").valid, index.info().words > 6))
            time.sleep(0.02)
    assert (False, False) in seen and seen <= {(False, False), (True, True)}
    assert words_of(old.pattern("c?t")) == ["cat", "cot"] and wordindex.Index(db).word("emu").valid


def test_builds_at_once_all_end_well(db, words):
    builds = [
        subprocess.Popen([*COMMAND, "build", words, "--force", "--db", db], stdout=subprocess.DEVNULL) for _ in range(4)
    ]
    assert [build.wait() for build in builds] == [0] * 4
    assert wordindex.Index(db).verify().ok and list(db.parent.iterdir()) == [db]


def test_two_first_queries_at_once_both_end_well(tmp_path):
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path), "WORDINDEX_DB": ""}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    queries = [subprocess.Popen([*COMMAND, "ladder", "cold", "warm"], env=env, **pipes) for _ in range(2)]
    for out, err in [query.communicate() for query in queries]:
        assert out == "cold\tcord\tword\tward\twarm\n" and "built-in dictionary" in err


@pytest.mark.parametrize("foreign", ["text", "sqlite"])
def test_build_never_overwrites_another_file(tmp_path, words, foreign):
    other = tmp_path / "other.db"
    other.write_text("precious") if foreign == "text" else change(other, "CREATE TABLE words (word)")
    before = other.read_bytes()
    with pytest.raises(BadIndex, match="left alone"):
        wordindex.build([words], other, force=True)
    with pytest.raises(BadIndex, match="not a wordindex index"):
        wordindex.Index(other)
    assert other.read_bytes() == before


def test_an_awkward_path_opens(tmp_path, words):
    path = tmp_path / "a b?c#d%41é" / "i?mode=rw#.db"
    wordindex.build([words], path)
    index = wordindex.Index(path)
    assert index.word("cat").valid and next(index.sql("SELECT count(*) n FROM words")) == {"n": 6}
    assert list(path.parent.iterdir()) == [path]


def test_an_index_in_a_read_only_folder_opens(db):
    # Root may write anywhere, so the reader gives that up, once it has imported what it needs and is inside the folder.
    script = (
        "import os, sys, wordindex.ingest.source; from wordindex import Index; Index.ladder; os.chdir(sys.argv[1]);"
        "os.geteuid() or (os.chroot('.'), os.setuid(65534));"
        "print(os.access('.', os.W_OK), Index('i.db').ladder('cat', 'dog').steps)"
    )
    db.parent.chmod(0o555)
    try:
        assert subprocess.check_output([sys.executable, "-c", script, db.parent], text=True) == "False 3\n"
    finally:
        db.parent.chmod(0o755)


def test_a_rebuild_keeps_links_and_permissions(db, words, tmp_path):
    (link := tmp_path / "link.db").symlink_to(db)
    db.chmod(0o640)
    wordindex.build([words], link, force=True)
    assert link.is_symlink() and db.stat().st_mode & 0o777 == 0o640


def test_an_unchanged_build_does_nothing(db, words):
    inode = db.stat().st_ino
    words.touch()
    assert not wordindex.build([words], db).changed and db.stat().st_ino == inode
    assert wordindex.Index(db).changed_lists() == []
    assert wordindex.build([words], db, force=True).changed
    assert wordindex.build([words], db, capitals="keep").changed


def test_a_changed_list_is_noticed_and_refreshed_with_its_options(db, words):
    wordindex.build([words], db, punctuation="strip")
    words.write_text("cat\nx-ray\n")
    assert "words.txt has changed" in run("word", "cat", db=db).stderr
    assert run_json("build", db=db)["words"] == 2
    assert run("word", "xray", db=db).stderr == ""


def test_a_default_index_of_an_earlier_builtin_dictionary_works_and_says_so(builtin, tmp_path):
    env = {**os.environ, "WORDINDEX_DB": str(shutil.copy(builtin.path, tmp_path / "i.db"))}
    assert run("word", "cat", env=env).stderr == ""
    change(tmp_path / "i.db", "UPDATE dictionaries SET stamp = NULL")  # as in format 1
    done = run("word", "cat", env=env)
    assert done.returncode == 0 and done.stderr.endswith("To refresh it: wordindex build\n")


def test_a_refresh_leaves_the_index_alone_if_a_list_is_gone(db, words):
    before = db.read_bytes()
    words.unlink()
    with pytest.raises(BadInput, match="which is gone"):
        wordindex.build(db=db, force=True)
    assert db.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        ("DELETE FROM edges WHERE word_id = 2", "edges"),
        ("INSERT INTO edges VALUES (1, 0, 5)", "edges"),
        ("DELETE FROM signatures WHERE word_id = 1", "signatures"),
        ("UPDATE prefixes SET next_letters = 'x' WHERE prefix = 'c'", "prefixes"),
        ("INSERT INTO prefixes VALUES (9, 'x', 1, 1, '')", "prefixes"),
        ("DELETE FROM bitsets WHERE name = 'at 0 c'", "bitsets"),
        ("UPDATE bitsets SET bits = x'00'", "never writes"),
        ("UPDATE words SET score = 99 WHERE id = 1", "words"),
        ("UPDATE words SET component = 1", "words"),
        ("DELETE FROM words WHERE id = 3", "missing"),
    ],
)
def test_verify_finds_damage(db, damage, problem):
    assert wordindex.Index(db).verify() == (True, [])
    change(db, damage)
    verdict = wordindex.Index(db).verify()
    assert not verdict.ok and problem in " ".join(verdict.problems)


def test_verify_finds_a_scribbled_page(db):
    with db.open("r+b") as file:
        file.seek(-16384, os.SEEK_END)  # a whole page
        file.write(b"\xff" * 16384)
    done = run("verify", db=db)
    assert done.returncode != 0 and "damaged" in done.stderr


def test_a_truncated_index_says_so_and_can_be_rebuilt(db, words):
    os.truncate(db, db.stat().st_size // 2)
    with pytest.raises(BadIndex, match="truncated"):
        wordindex.Index(db)
    assert wordindex.build([words], db).changed


def test_a_newer_index_says_so_and_is_left_alone(db, words):
    change(db, "UPDATE alembic_version SET version_num = '0099'")
    for attempt in (wordindex.Index, wordindex.upgrade, lambda db: wordindex.build([words], db)):
        with pytest.raises(BadIndex, match="newer format"):
            attempt(db)


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Pretend to be a release with one more migration, which runs the SQL given."""

    def release(*statements):
        folder = shutil.copytree(ROOT / "migrations", tmp_path / "100% migrations")
        steps = "".join(f"    op.execute({statement!r})\n" for statement in statements)
        header = f"from alembic import op\nrevision = '{format.FORMAT + 1:04}'\ndown_revision = '{format.FORMAT:04}'\n"
        (folder / "versions" / "next.py").write_text(f"{header}def upgrade():\n{steps}")
        monkeypatch.setattr(bundled, "MIGRATIONS", folder)
        monkeypatch.setattr(format, "FORMAT", format.FORMAT + 1)

    return release


def test_upgrade_migrates_an_older_index(db, next_release):
    assert wordindex.upgrade(db) == (format.FORMAT, format.FORMAT)
    next_release("CREATE TABLE extra (n)")
    assert wordindex.upgrade(db) == (format.FORMAT - 1, format.FORMAT)
    index = wordindex.Index(db)
    assert index.verify().ok and list(index.sql("SELECT * FROM extra")) == []


def test_a_failed_upgrade_changes_nothing(db, next_release):
    before = db.read_bytes()
    next_release("DELETE FROM edges", "no such statement")
    with pytest.raises(BadIndex, match="unchanged"):
        wordindex.upgrade(db)
    assert (db.read_bytes(), list(db.parent.iterdir())) == (before, [db])
