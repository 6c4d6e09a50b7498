"""Where the data and migrations are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
MIGRATIONS = _ROOT / "migrations"


def data_rows(name: str) -> list[list[str]]:
    """The rows of a tab-separated data file, plain or compressed, less comments and blank lines."""
    return [line.split("\t") for line in _data_lines(name)]


def data_columns(name: str) -> list[list[str]]:
    """The same by column, which for a long file is far quicker."""
    lines = _data_lines(name)
    cells, width = "\t".join(lines).split("\t"), lines[0].count("\t") + 1
    return [cells[place::width] for place in range(width)]


def _data_lines(name: str) -> list[str]:
    data = (DATA / name).read_bytes()
    if name.endswith(".xz"):
        import lzma

        data = lzma.decompress(data)
    return [line for line in data.decode().splitlines() if line and line[0] != "#"]
