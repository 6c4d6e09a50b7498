"""The few operations that have one form in Python, here, and another in C, in native.pxd.

Compiled, `ints`, `longs`, `blocks` and `floats` give a bare pointer.
So whoever keeps one must also keep its array, and never resize that.
"""

import math
from array import array
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


def zeros_like(values: "array[Any]", size: int) -> "array[Any]":
    return array(values.typecode, [0]) * size


def ints(values: "array[int]") -> "array[int]":
    return values


def longs(values: "array[int]") -> "array[int]":
    return values


def blocks(values: "array[int]") -> "array[int]":
    return values


def floats(values: "array[float]") -> "array[float]":
    return values


def popcount(bits: int) -> int:
    return bits.bit_count()


def lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def log(value: float) -> float:
    return math.log(value)


def bit_length(value: int) -> int:
    return value.bit_length()


def text(codes: "array[int]", size: int) -> str:
    return "".join(map(chr, codes[:size]))


def substring(text: str, start: int, stop: int) -> str:
    """Compiled, a plain slice would first scan the text for its highest code point."""
    return text[start:stop]


def code_at(text: str, place: int) -> int:
    return ord(text[place])


def prefetch(text: str, place: int) -> None:
    """Compiled, start bringing a character into the processor's cache, since it will soon be read."""


def copy(into: "array[int]", at: int, source: "array[int]", start: int, count: int) -> None:
    into[at : at + count] = source[start : start + count]


def spread(into: bytearray, first: int, step: int, piece: bytes) -> None:
    """Write some bytes a step apart. Compiled, it trusts that they fit."""
    into[first::step] = piece


def bit(place: int) -> int:
    """Compiled, a plain `1 << place` would have 32 bits."""
    return 1 << place


def record(kind: type[T], fields: tuple[Any, ...]) -> T:
    """A named tuple whose fields hold nothing that could refer back to it."""
    return tuple.__new__(kind, fields)


def padded_record(kind: type[T], size: int, *eight: object) -> T:
    """The same, given its first eight fields; any others are None."""
    return tuple.__new__(kind, (eight + (None,) * (size - 8))[:size])


def release_gil() -> object:
    return None


def take_gil(released: object) -> None:
    pass
