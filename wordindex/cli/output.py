"""Writing a file whole or not at all, and never over one that cannot be made again."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Option

from wordindex.errors import BadInput
from wordindex.index import Index
from wordindex.messages import Remedy

Replace = Annotated[bool, Option("--replace", help="Let --output replace the input, the index or one of its lists.")]


def require_replaceable(path: Path, index: Index, source: str | None = None) -> None:
    """Refuse an output that is the command's own input, the index, or a file that the index was built from."""
    precious = dict.fromkeys(index._files(), "a file that the index was built from") | {str(index.path): "the index"}
    if source:
        precious[source] = "this command's own input"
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
        other = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).expanduser().stat()
        return path.is_file() and os.path.samestat(path.stat(), other)
    return False


def write_whole(path: Path, content: str | bytes) -> None:
    """Through any symbolic link, and with the old file's permissions."""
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
