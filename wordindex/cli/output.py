"""Writing a file whole or not at all."""

import os
import shutil
from pathlib import Path

from wordindex.errors import BadInput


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
