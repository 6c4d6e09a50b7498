"""The manual is true: its examples run, and its tables match the code."""

import importlib
import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from conftest import ROOT, serving

import wordindex
from wordindex import catalogue
from wordindex.cli.app import commands
from wordindex.store import schema

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "data" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def blocks(language):
    found = ((path, re.findall(rf"```{language}\n(.*?)```", path.read_text("utf-8"), re.DOTALL)) for path in PAGES)
    return [pytest.param(text, id=f"{path.stem}-{n}") for path, texts in found for n, text in enumerate(texts, 1)]


@pytest.fixture
def shell(builtin, tmp_path):
    env = {
        **os.environ,
        "WORDINDEX_DB": str(builtin.path),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
    }
    return lambda line, **how: subprocess.run(
        line, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True, **how
    )


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_print_what_the_manual_shows(shell, block):
    """A line of dots stands for the lines after those shown. Each command succeeds, unless its status is shown."""
    examples = [example.partition("\n")[::2] for example in block.split("$ ")[1:]]
    for (command, shown), after in zip(examples, [*examples[1:], ("", "")], strict=True):
        if command != "echo $?":
            done = shell(command)
            assert done.returncode == (int(after[1]) if after[0] == "echo $?" else 0), done.stderr
            start = shown.removesuffix("...\n")
            assert start or not shown, "show some of the answer"
            assert (done.stdout if start == shown else done.stdout[: len(start)]) == start, command


@pytest.mark.parametrize("block", blocks("python"))
def test_python_examples_run(shell, block):
    done = shell("python -", input=block)
    assert done.returncode == 0, done.stderr


def sh_block(name):
    return next(block.values[0] for block in blocks("sh") if block.id == name)


def test_the_readmes_build_example(shell, tmp_path):
    (tmp_path / "my-tournament-list.txt").write_text("QI\nZA\n")
    assert "words\t2" in shell("export WORDINDEX_DB=own.db; " + sh_block("README-3")).stdout


def test_the_services_example(builtin):
    path = re.search(r"curl 'http://127.0.0.1:8000(.*)'", sh_block("service-1"))[1]
    with serving(builtin.path) as address:
        assert httpx.get(address + path, trust_env=False).json()["results"][0]["steps"] == 4


def test_the_cluster_example(builtin, shell):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    quiet = " --no-dashboard >/dev/null 2>&1 &"
    script = sh_block("puzzles-2").replace(" &", quiet).replace("8786", port)
    done = shell("trap 'trap \"\" TERM; kill 0' EXIT\n" + script, start_new_session=True, timeout=300)
    assert int(done.stdout) == builtin.squares(size=6, vocab="common").count()


SQL_ANSWERS = [2, "fuzzy", "qi", "cat", "silent", "aeprs", "scare", "annoy", "abeior", "cord"]


@pytest.mark.parametrize(
    ("block", "among"),
    [(b.values[0], a) for b, a in zip(blocks("sql"), SQL_ANSWERS, strict=True)],
    ids=range(10),
)
def test_sql_examples_run_in_plain_sqlite(builtin, block, among):
    with closing(sqlite3.connect(builtin.path)) as connection:
        rows = connection.execute(block).fetchall()
    assert among in [row[0] for row in rows]
    assert [tuple(row.values()) for row in builtin.sql(block)] == rows


def test_the_sql_ladder_is_a_shortest_one(builtin):
    words = [row["spelling"] for row in builtin.sql(blocks("sql")[-1].values[0])]
    assert (words[0], words[-1], *builtin.check(words)[:3]) == ("cold", "warm", True, 4, 4)


def test_the_example_alphabet_works(index_of, tmp_path):
    (tmp_path / "own.toml").write_text(blocks("toml")[0].values[0], "utf-8")
    assert index_of("ché", language=tmp_path / "own.toml").pattern("??")[0].score == 4


def test_the_reference_is_up_to_date(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts" / "make-reference", tmp_path / "new.md"], check=True)
    assert (tmp_path / "new.md").read_text("utf-8") == page("commands.md"), "run scripts/make-reference"


@pytest.mark.parametrize("name", commands())
def test_each_commands_help_has_an_example_that_works(shell, name, tmp_path):
    example = re.search(rf"Example: (wordindex {name}\b.*)", page("commands.md"))[1]
    (tmp_path / "club.txt").write_text("cat")
    (tmp_path / "mini.txt").write_text("#....\n.....\n.....\n.....\n....#\n")
    (tmp_path / "week3.txt").write_text("rain\nboat\n")
    (tmp_path / "game.gcg").write_text(">a: CATXYZQ 8H CAT +10 10\n")
    if name == "serve":  # it never ends, and the service's own tests start it
        example += " --help"
    done = shell(example, input="/quit\n")
    made = done.stdout or (name == "export" and (tmp_path / "words.csv").read_text())
    assert done.returncode == (name == "play") and made, done.stderr  # so the built-in index verifies


def test_the_limits_are_the_codes():
    rows = re.findall(r"\| ([\d,]+) \| .* \| `([\w.]+)\.(\w+)` \|", page("limits.md"))
    assert len(rows) == page("limits.md").count("` |\n")
    for limit, module, name in rows:
        assert getattr(importlib.import_module(f"wordindex.{module}"), name) == int(limit.replace(",", ""))


def test_every_route_method_and_column_is_documented():
    routes = [query.name.replace(" ", "/") for query in catalogue.queries("http")]
    assert [route for route in routes if f"`/v1/{route}`" not in page("service.md")] == []
    methods = [name for name in vars(wordindex.Index) if not name.startswith("_") and name not in ("close", "lexicon")]
    assert [name for name in methods if f"`{name}(" not in page("python.md")] == []
    for name, table in schema.metadata.tables.items():
        assert f"| `{name}` | " + ", ".join(f"`{column.name}`" for column in table.columns) + " |" in page("sql.md")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!https:)([^)#]+)", path.read_text("utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
