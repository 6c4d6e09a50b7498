"""What every build would otherwise work out again, kept in the user's cache folder and read only as it is needed."""

import marshal
import os
import shutil
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

import platformdirs

V = TypeVar("V")

_STALE_SECONDS = 30 * 24 * 3600
_SHARDS = 32  # one for each letter of English


def cache_folder() -> Path:
    return platformdirs.user_cache_path("wordindex", appauthor=False)


class Cache:
    """Numbered parts, which `make` gives all at once. They are made again if any of the `sources` has changed.

    A part that is missing or damaged is made again too. If the folder cannot be written, they stay in memory.
    """

    def __init__(self, name: str, sources: Iterable[Path], make: Callable[[], list[Any]]) -> None:
        stamps = [(str(source), source.stat().st_size, source.stat().st_mtime_ns) for source in sources]
        stamp = zlib.crc32(ascii((sys.version, stamps)).encode())
        self._folder = cache_folder() / "derived" / f"{name}-{stamp:08x}"
        self._make = make
        self._made: list[Any] | None = None

    def part(self, number: int) -> Any:
        if self._made is None:
            with suppress(OSError, zlib.error):
                return marshal.loads(zlib.decompress((self._folder / str(number)).read_bytes()))
            self._made = self._make()
            with suppress(OSError):
                self._store(self._made)
        return self._made[number]

    def _store(self, parts: list[Any]) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        for number, part in enumerate(parts):
            draft = self._folder / f"{number}.{os.getpid()}"
            draft.write_bytes(zlib.compress(marshal.dumps(part), level=1))
            draft.replace(self._folder / str(number))
        for other in self._folder.parent.iterdir():
            if time.time() - other.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(other, ignore_errors=True)


class ByWord(Generic[V]):
    """A cached dictionary of words. Those with the same first letter are loaded together."""

    def __init__(self, name: str, sources: Iterable[Path], make: Callable[[], Mapping[str, V]]) -> None:
        self._cache = Cache(name, sources, lambda: _in_shards(make()))
        self._loaded: dict[str, V] = {}
        self._missing = set(range(_SHARDS))

    def __contains__(self, word: str) -> bool:
        return word in self.covering([word])

    def get(self, word: str) -> V | None:
        return (self.covering([word]) if self._missing else self._loaded).get(word)

    def covering(self, words: Iterable[str]) -> dict[str, V]:
        """A dictionary with the entries for these words, and some others."""
        return self._with({_shard_of(first) for first in {word[:1] for word in words}})

    def whole(self) -> dict[str, V]:
        return self._with(range(_SHARDS))

    def _with(self, shards: Iterable[int]) -> dict[str, V]:
        for shard in sorted(self._missing.intersection(shards)):
            self._loaded.update(self._cache.part(shard))
            self._missing.remove(shard)
        return self._loaded


def _shard_of(word: str) -> int:
    """Capitals are 32 places from their small letters in ASCII, so share their shards."""
    return ord(word[0]) % _SHARDS if word else 0


def _in_shards(entries: Mapping[str, V]) -> list[dict[str, V]]:
    shards: list[dict[str, V]] = [{} for _ in range(_SHARDS)]
    for word, value in entries.items():
        shards[_shard_of(word)][word] = value
    return shards
