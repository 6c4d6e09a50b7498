"""The data regenerates, and the package works away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from conftest import ROOT


def test_the_data_regenerates_byte_for_byte(tmp_path):
    if not (Path("/usr/share/dict/scowl").is_dir() and Path("/usr/share/wordnet").is_dir()):
        pytest.skip("regenerating the data needs Debian's scowl and wordnet-base")
    subprocess.run([sys.executable, ROOT / "scripts" / "make-data", tmp_path], check=True)
    made, kept = (
        {path.name: path.read_bytes() for path in folder.glob("*.xz")} for folder in (tmp_path, ROOT / "data")
    )
    assert [name for name in made.keys() | kept.keys() if made.get(name) != kept.get(name)] == []


def test_the_data_is_small():
    assert sum(path.stat().st_size for path in (ROOT / "data").rglob("*")) < 5_000_000


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of the source distribution, as an installer would."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT],
        check=True,
        capture_output=True,
    )
    return next(folder.glob("*.whl"))


def test_the_wheel_has_every_file(wheel):
    places = {
        "wordindex": "wordindex",
        "data": "wordindex/_bundled/data",
        "migrations": "wordindex/_bundled/migrations",
    }
    expected = {
        f"{place}/{path.relative_to(ROOT / folder)}"
        for folder, place in places.items()
        for path in (ROOT / folder).rglob("*.*")
        if "__pycache__" not in path.parts
    }
    assert {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info" not in name} == expected


def test_the_installed_wheel_answers_with_nowhere_to_cache_code(wheel, tmp_path):
    site = tmp_path / "site"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-compile", "--target", site, wheel],
        check=True,
    )
    # Root can write to a read-only folder, but nobody can make a folder where a file is.
    for blocked in (site / "wordindex/queries/square/__pycache__", tmp_path / "cache"):
        blocked.touch()
    env = {
        **os.environ,
        "PYTHONPATH": str(site),
        "XDG_DATA_HOME": str(tmp_path),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "HOME": str(tmp_path),
        "WORDINDEX_DB": "",
    }

    def output(*line):
        return subprocess.check_output(line, cwd=tmp_path, env=env, text=True)

    assert output(sys.executable, "-c", "import wordindex.bundled as b; print(b.DATA)").startswith(str(site))
    assert output(site / "bin" / "wordindex", "ladder", "cold", "warm") == "cold\tcord\tcard\tward\twarm\n"
    assert int(output(site / "bin" / "wordindex", "square", "--size", "4", "--count")) > 1_000_000
