"""Where the data and migrations are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
MIGRATIONS = _ROOT / "migrations"


def data_rows(name: str) -> list[list[str]]:
    """The rows of a tab-separated data file, plain or compressed, less comments and blank lines."""
    return [line.split("\t") for line in _text(name).splitlines() if line and line[0] != "#"]


def data_columns(name: str) -> list[list[str]]:
    """The columns of a generated file, which has no comments. For a long one that is far quicker."""
    text = _text(name)
    cells, width = text.replace("\n", "\t").split("\t"), text.count("\t", 0, text.index("\n")) + 1
    return [cells[place:-1:width] for place in range(width)]


def data_lines(name: str) -> list[str]:
    """The lines of a generated file, for a reader that parses only those that it needs."""
    return _text(name).splitlines()


def _text(name: str) -> str:
    data = (DATA / name).read_bytes()
    if name.endswith(".xz"):
        import lzma

        data = lzma.decompress(data)
    return data.decode()
