"""The text of a small file, such as a grid or a game. Word lists get more care, in `ingest/formats/`."""

from pathlib import Path

MOST_BYTES = 5_000_000


def bytes_in(path: str | Path) -> bytes:
    with Path(path).expanduser().open("rb") as file:
        return file.read(MOST_BYTES)


def decoded(data: bytes) -> str:
    """As editors save it; an old file is in Latin-1."""
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")
