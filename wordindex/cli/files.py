"""A command's files: reading its input, and writing its output whole and never over what cannot be made again."""

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordindex.alphabet import Alphabet
from wordindex.decoding import decode, read_bounded, read_file
from wordindex.errors import BadInput, about
from wordindex.messages import Remedy
from wordindex.query.declaration import Input, Options
from wordindex.store.reader import Reader

STDIN = "-"


def read_input(input: Input, name: str, encoding: str | None, alphabet: Alphabet, given: Options) -> Options:
    """The request's fields that a file gives."""
    try:
        with about(name):
            data = (
                read_bounded(sys.stdin.buffer, input.most_bytes) if name == STDIN else read_file(name, input.most_bytes)
            )
            return input.read(data, lambda data: decode(data, encoding, alphabet.rules.encodings).text, given)
    except OSError as error:
        if input.is_text(name):
            return input.read(b"", lambda _: name, given)
        raise BadInput(f"Cannot read {name}: {error.strerror}. {input.help}") from None


def require_replaceable(path: Path, reader: Reader, inputs: Iterable[str]) -> None:
    """Refuse an output that is one of the command's inputs, the index, or a file that the index was built from."""
    from wordindex.ingest.recorded import recorded_files  # slow to load

    precious = dict.fromkeys(recorded_files(reader), "a file that the index was built from")
    precious |= {str(reader.path): "the index"} | dict.fromkeys(inputs, "this command's own input")
    for name, what in precious.items():
        if _is_same_file(path, name):
            raise BadInput(
                f"{path} is {what}, and writing there would lose it. Name another file, or pass ",
                Remedy("replace", True),
                ".",
            )


def _is_same_file(path: Path, name: str) -> bool:
    """Whether a path leads to the same ordinary file as a name, which is - for standard input."""
    with suppress(OSError, ValueError):
        other = os.fstat(sys.stdin.fileno()) if name == STDIN else Path(name).expanduser().stat()
        return path.is_file() and os.path.samestat(path.stat(), other)
    return False


def write_whole(path: Path, content: str | bytes) -> None:
    """Write a file whole or not at all, through any symbolic link, and with the old file's permissions."""
    data, target = content.encode() if isinstance(content, str) else content, path.resolve()
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.draft")
    try:
        if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
            target.write_bytes(data)
            return
        try:
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Check the folder and the disk.") from None
