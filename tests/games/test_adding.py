"""A new game is one folder and one line, just as docs/architecture.md shows it."""

import json
import re
import shutil
import subprocess
import sys

import httpx
import pytest
from conftest import ROOT, run, serving


@pytest.fixture
def db(tmp_path, index_of, monkeypatch):
    """An index, with the working folder changed to a copy of the project that has the manual's example in it."""
    db = index_of("noon level cat deed").path
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8").partition("### A game")[2]
    module, line = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:2]
    package = shutil.copytree(ROOT / "wordindex", tmp_path / "wordindex")
    (tmp_path / "data").symlink_to(ROOT / "data")
    (package / "games" / "palindrome").mkdir()
    (package / "games" / "palindrome" / "__init__.py").write_text(module)
    catalogue = package / "catalogue.py"
    catalogue.write_text(catalogue.read_text().replace("GAMES = [\n", f"GAMES = [\n{line}"))
    monkeypatch.chdir(tmp_path)
    return db


def test_the_manuals_game_is_a_command_a_method_a_route_and_a_function(db):
    expected = [{"word": "deed"}, {"word": "noon"}]
    assert run("palindromes", "4", db=db).stdout == "deed\nnoon\n"
    assert "palindromes" in run("--help").stdout
    script = "import sys, wordindex; print(*wordindex.Index(sys.argv[1]).palindromes(5, limit=1), wordindex.Palindrome)"
    assert subprocess.check_output([sys.executable, "-c", script, db], text=True).startswith("Palindrome(word='level')")
    assert json.loads(run("sql", "SELECT palindromes(4)", db=db).stdout) == expected
    with serving(db) as address, httpx.Client(base_url=address, trust_env=False) as http:
        answers = [http.get("/v1/palindromes?length=4"), http.post("/v1/palindromes", json={"length": 4})]
        assert [answer.json()["results"] for answer in answers] == [expected] * 2
        assert "Palindrome" in http.get("/openapi.json").json()["components"]["schemas"]


def test_only_the_catalogue_names_the_spiral_outside_its_folder():
    sources = [path for path in (ROOT / "wordindex").rglob("*.py") if "spiral" not in path.parts]
    lines = [
        line for path in sources for line in path.read_text("utf-8").splitlines() if re.search(r"(?i)spiral\b", line)
    ]
    assert lines == ['    Game("games.spiral.search", "spiral", "Spiral"),']
