"""A pack's bytes: arrays and texts one after another, each after its type code and its size, all little-endian."""

import sys
import zlib
from array import array
from collections.abc import Iterable
from typing import Any

from wordindex.store.rows import Pack

_TEXT = "s"  # in UTF-8; the others are the type codes of `array`
_SIZE_BYTES = 8


def packed(name: str, first_id: int, sections: Iterable["array[Any] | str"]) -> Pack:
    pieces = []
    for section in sections:
        code, data = (_TEXT, section.encode()) if isinstance(section, str) else (section.typecode, _bytes_of(section))
        pieces += [code.encode(), len(data).to_bytes(_SIZE_BYTES, "little"), data]
    data = b"".join(pieces)
    return Pack(name, first_id, _checksum(name, first_id, data), data)


def unpacked(pack: Pack) -> list[Any]:
    if pack.checksum != _checksum(pack.name, pack.first_id, pack.data):
        raise ValueError(f"a pack of {pack.name} fails its checksum")
    sections: list[Any] = []
    data, place = memoryview(pack.data), 0
    while place < len(data):
        code, start = chr(data[place]), place + 1 + _SIZE_BYTES
        place = start + int.from_bytes(data[place + 1 : start], "little")
        sections.append(str(data[start:place], "utf-8") if code == _TEXT else _array_of(code, data[start:place]))
    return sections


def _checksum(name: str, first_id: int, data: bytes) -> int:
    """It covers the pack's place too, so that one cannot pass for another."""
    return zlib.crc32(data, zlib.crc32(f"{name} {first_id}".encode()))


def _bytes_of(values: "array[Any]") -> bytes:
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values.tobytes()


def _array_of(code: str, data: memoryview) -> "array[Any]":
    values = array(code)
    values.frombytes(data)
    if sys.byteorder == "big":
        values.byteswap()
    return values
