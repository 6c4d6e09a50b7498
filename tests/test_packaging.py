"""The data regenerates, and the package works away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from conftest import ROOT


def test_the_data_regenerates_byte_for_byte(tmp_path):
    if not (Path("/usr/share/dict/scowl").is_dir() and Path("/usr/share/wordnet/index.sense").exists()):
        pytest.skip("regenerating the data needs Debian's scowl, wordnet-base and wordnet-sense-index")
    subprocess.run([sys.executable, ROOT / "scripts" / "make-data", tmp_path], check=True)
    made, kept = (
        {path.name: path.read_bytes() for path in folder.glob("*.xz")} for folder in (tmp_path, ROOT / "data")
    )
    assert [name for name in made.keys() | kept.keys() if made.get(name) != kept.get(name)] == []


def test_the_data_is_small():
    assert sum(path.stat().st_size for path in (ROOT / "data").rglob("*")) < 7_500_000


def built(folder, **env):
    """A wheel, built by way of the source distribution as an installer would, and a way to run what it installs."""
    line = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(line, check=True, capture_output=True, env={**os.environ, **env})
    wheel, site = next(folder.glob("*.whl")), folder / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, wheel], check=True)
    env = {**os.environ, "PYTHONPATH": str(site), "XDG_DATA_HOME": str(folder), "HOME": str(folder), "WORDINDEX_DB": ""}

    def run(*arguments):
        return subprocess.run(
            [site / "bin" / "wordindex", *arguments], cwd=folder, env=env, capture_output=True, text=True
        )

    return {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name}, wheel.name, run


def source_files():
    places = {
        "wordindex": "wordindex",
        "data": "wordindex/_bundled/data",
        "migrations": "wordindex/_bundled/migrations",
    }
    return {
        f"{place}/{path.relative_to(ROOT / folder)}"
        for folder, place in places.items()
        for path in (ROOT / folder).rglob("*.*")
        if "__pycache__" not in path.parts and path.suffix != ".so"
    }


def test_the_wheel_has_every_file_and_is_compiled(tmp_path):
    names, _, run = built(tmp_path, CFLAGS="-O0")  # which halves the time
    typed = {name.removesuffix(".pxd") for name in names if name.endswith(".pxd")} - {"wordindex/engine/native"}
    assert names == source_files() | {name + EXTENSION_SUFFIXES[0] for name in typed}
    (tmp_path / "words.txt").write_text("cat\ncot\n")
    assert run("build", "words.txt").returncode == 0 and run("ladder", "cat", "cot").stdout == "cat\tcot\n"
    assert json.loads(run("info", "--json").stdout)["engine"] == "compiled"


def test_without_a_compiler_the_same_source_runs_as_python_and_says_so(builtin, tmp_path):
    names, wheel, run = built(tmp_path, CC=str(tmp_path / "no-compiler"))
    assert names == source_files() and wheel.endswith("-none-any.whl")
    assert json.loads(run("info", "--json", "--db", builtin.path).stdout)["engine"] == "python"
    quick = run("ladder", "cold", "warm", "--db", builtin.path)
    assert (quick.stdout, quick.stderr) == ("cold\tcord\tword\tward\twarm\n", "")
    long = run("square", "--size", "7", "--count", "--timeout", "3", "--db", builtin.path)
    assert long.returncode == 3 and long.stderr.count("install a compiler") == 1
