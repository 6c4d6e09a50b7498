"""A pack's bytes: its texts and arrays, one after another.

Each is a type code and then pieces, and a piece is its size and its bytes. A text is one piece of UTF-8. An array is
its length, then a piece for each byte of its numbers, the lowest first. A piece that would be all zeros is left
empty, so small numbers take little room. A pack that is seldom read may be compressed as a whole, after a mark.
"""

import sys
import zlib
from array import array
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any

from wordindex.engine import native
from wordindex.store.rows import Pack

_TEXT = b"s"  # the other type codes are those of `array`
_COMPRESSED = b"z"
_SIZE_BYTES = 4


def packed(name: str, first_id: int, sections: Iterable["array[Any] | str"]) -> Pack:
    data = b"".join(part for section in sections for part in _parts(section))
    return Pack(name, first_id, _checksum(name, first_id, data), data)


def compressed(pack: Pack) -> Pack:
    data = _COMPRESSED + zlib.compress(pack.data, level=1)
    return pack._replace(checksum=_checksum(pack.name, pack.first_id, data), data=data)


def unpacked(pack: Pack) -> list[Any]:
    if not isinstance(pack.data, bytes) or pack.checksum != _checksum(pack.name, pack.first_id, pack.data):
        raise ValueError(f"a pack of {pack.name} fails its checksum")
    sections: list[Any] = []
    stream = _Stream(zlib.decompress(pack.data[1:]) if pack.data.startswith(_COMPRESSED) else pack.data)
    while code := stream.take(1):
        sections.append(stream.piece().decode() if code == _TEXT else _array_from(stream, code.decode()))
    return sections


def _checksum(name: str, first_id: int, data: bytes) -> int:
    """It covers the pack's place too, so that one cannot pass for another."""
    return zlib.crc32(data, zlib.crc32(f"{name} {first_id}".encode()))


def _parts(section: "array[Any] | str") -> Iterator[bytes]:
    if isinstance(section, str):
        yield _TEXT
        pieces = [section.encode()]
    else:
        yield section.typecode.encode() + len(section).to_bytes(_SIZE_BYTES, "little")
        data, zeros = section.tobytes(), bytes(len(section))
        pieces = [
            b"" if (piece := data[byte :: section.itemsize]) == zeros else piece for byte in _lowest_first(section)
        ]
    for piece in pieces:
        yield from (len(piece).to_bytes(_SIZE_BYTES, "little"), piece)


def _array_from(stream: "_Stream", code: str) -> "array[Any]":
    values = array(code)
    size = stream.size()
    data = bytearray(size * values.itemsize)
    for byte in _lowest_first(values):
        if piece := stream.piece():
            if len(piece) != size:
                raise ValueError("an array's pieces differ in length")
            native.spread(data, byte, values.itemsize, piece)
    values.frombytes(data)
    return values


def _lowest_first(values: "array[Any]") -> range:
    return range(values.itemsize) if sys.byteorder == "little" else range(values.itemsize - 1, -1, -1)


class _Stream:
    def __init__(self, data: bytes) -> None:
        self.take = BytesIO(data).read

    def size(self) -> int:
        return int.from_bytes(self.take(_SIZE_BYTES), "little")

    def piece(self) -> bytes:
        return self.take(self.size())
