"""The text of a small file, such as a grid or a game. Word lists get more care, in `ingest/formats/`."""

from pathlib import Path


def bytes_in(path: str | Path, most: int) -> bytes:
    with Path(path).expanduser().open("rb") as file:
        return file.read(most)


def decoded(data: bytes) -> str:
    """As editors save it; an old file is in Latin-1."""
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")
