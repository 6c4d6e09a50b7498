"""The two promises: programs keep working, and stored data keeps opening. `tests/released` has the record."""

import copy
import json
import lzma
import re
import shlex
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest
from conftest import ROOT
from surface import records, surface
from typer.testing import CliRunner

import wordindex
from wordindex.cli.app import make_app

RELEASED = ROOT / "tests" / "released"
ANSWERS = json.loads(lzma.decompress((RELEASED / "answers.json.xz").read_bytes()))
HUNT = "square --size 4 --all --vocab basic"


def unpacked(folder):
    (folder / "index.db").write_bytes(lzma.decompress((RELEASED / "index.db.xz").read_bytes()))
    return folder / "index.db"


@pytest.fixture(scope="module", params=["as released", "upgraded"])
def db(request, tmp_path_factory):
    path = unpacked(tmp_path_factory.mktemp("released"))
    if request.param == "upgraded":
        wordindex.upgrade(path)
    return path


def ask(question, db):
    arguments = [*shlex.split(question), "--json", "--db", str(db)]
    done = CliRunner().invoke(make_app(arguments[:1]), arguments, catch_exceptions=False)
    return {"status": done.exit_code, "json": json.loads(done.stdout), "notes": done.stderr}


def without_clues(answer):
    """A better clue or grade is no break, so only their number and kind are compared."""
    answer = copy.deepcopy(answer)
    for puzzle in (each for each in answer["json"].get("results", ()) if "clues" in each):
        puzzle["clues"] = [clue if clue == "a small bed" else bool(clue) for clue in puzzle["clues"]]
        puzzle["difficulty"] = puzzle["difficulty"] in ("easy", "medium", "hard")
        if puzzle.get("relation") == "pair":  # a kind that has been added
            del puzzle["relation"]
    return answer


def test_nothing_has_gone_from_the_surface(db, tmp_path):
    released = set((RELEASED / "surface.txt").read_text("utf-8").splitlines())
    assert released - surface(db) - records(wordindex.Index(db), tmp_path) == set()


@pytest.mark.parametrize("question", ANSWERS)
def test_a_released_index_gives_the_released_answers_and_is_not_written_to(db, question):
    before = db.read_bytes()
    answer = ask(question, db)
    for card in answer["json"]["results"] if question.startswith("word ") else ():
        del card["senses"]  # a field that has been added
    if question.startswith("puzzle "):
        answer["notes"] = re.sub(".*not written for children.*\n", "", answer["notes"])  # a note that has been added
    assert without_clues(answer) == without_clues(ANSWERS[question])
    assert (db.read_bytes(), list(db.parent.iterdir())) == (before, [db])


def test_a_released_checkpoint_resumes(db, tmp_path):
    resumed = ask(f"{HUNT} --checkpoint {shutil.copy(RELEASED / 'hunt.jsonl', tmp_path)}", db)
    assert resumed["json"] == ANSWERS[HUNT]["json"] and "Resumed after" in resumed["notes"]


def test_an_upgrade_needs_no_list_and_says_what_it_did(tmp_path):
    db = unpacked(tmp_path)
    before = wordindex.Index(db).info()
    assert before.format == 1 and not any(Path(each.path).exists() for each in before.dictionaries)
    assert "wordindex upgrade" in ask("info", db)["notes"]
    assert ask("upgrade", db)["json"] == {"was": 1, "format": 2}
    after = wordindex.Index(db).info()
    assert after == before._replace(format=2, bytes=after.bytes, credits=after.credits)
    assert [credit.name for credit in after.credits] == ["SCOWL", "WordNet"]
    assert "upgrade --db" not in ask("info", db)["notes"]


def test_a_kill_in_mid_upgrade_loses_nothing(tmp_path):
    db = unpacked(tmp_path)
    before = db.read_bytes()
    script = (
        "import os, sys, wordindex, wordindex.lexicon.packing as packing;"
        "packing.signature_pack = lambda *_: os.kill(os.getpid(), 9); wordindex.upgrade(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, db]).returncode == -9
    assert db.read_bytes() == before and len(list(tmp_path.iterdir())) > 1
    assert wordindex.upgrade(db) == (1, 2) and wordindex.Index(db).verify().ok and list(tmp_path.iterdir()) == [db]


def test_the_first_migration_is_never_edited():
    first = (ROOT / "migrations" / "versions" / "0001_first_format.py").read_text("utf-8")
    assert sha256(first.encode()).hexdigest() == "deadc39c8929e990571e8372452d95a4cc1826fb94b11e0cb1441fc3331c2d23"
