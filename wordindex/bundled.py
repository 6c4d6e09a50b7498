"""Where the data and migrations are: inside an installed package, or beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"
MIGRATIONS = _ROOT / "migrations"


def data_rows(name: str, splits: int = -1) -> list[list[str]]:
    """The rows of a tab-separated data file, plain or compressed, less comments and blank lines."""
    data = (DATA / name).read_bytes()
    if name.endswith(".xz"):
        import lzma

        data = lzma.decompress(data)
    return [line.split("\t", splits) for line in data.decode().splitlines() if line and line[0] != "#"]
