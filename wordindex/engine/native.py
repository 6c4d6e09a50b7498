"""The few operations that have one form in Python, here, and another in C, in native.pxd.

Compiled, the first four give a bare pointer. So whoever keeps one must also keep its array, and never resize that.
"""

from array import array
from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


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


def bit(place: int) -> int:
    """Compiled, a plain `1 << place` would have 32 bits."""
    return 1 << place


def record(kind: type[T], fields: tuple[Any, ...]) -> T:
    """A named tuple whose fields hold nothing that could refer back to it."""
    return tuple.__new__(kind, fields)


def release_gil() -> object:
    return None


def take_gil(released: object) -> None:
    pass
