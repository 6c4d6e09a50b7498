"""The kernel compiled by Numba, and its sieve. Only a search that outlasts its first moments imports this."""

from collections.abc import Callable, Iterable
from typing import Any

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, overload

from wordindex.queries.square import kernel
from wordindex.queries.square.tries import Problem, Tables

SIEVE_BYTES = 32 << 20  # more takes longer to make than it saves


def _count_bits(_: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


def _address(_: Any, array: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.make_array(array)(context, builder, arguments[0]).data

    return numba.types.CPointer(array.dtype)(array), generate


_ctpop, _pointer = intrinsic(_count_bits), intrinsic(_address)
overload(kernel.raw)(lambda values: lambda values: _pointer(values))
overload(kernel.popcount)(lambda bits: lambda bits: _ctpop(bits))
overload(kernel.lowest_bit)(lambda bits: lambda bits: trailing_zeros(bits))

search: Callable[..., int]
try:
    search = numba.njit(nogil=True, cache=True, error_model="numpy")(kernel.search)
except RuntimeError:  # neither the package's folder nor the user's cache can be written
    search = numba.njit(nogil=True, error_model="numpy")(kernel.search)


def as_numpy(values: kernel.Array) -> kernel.Array:
    """The same memory, as signed integers."""
    return np.frombuffer(values, f"i{values.itemsize}")


def sieved(problem: Problem, spread: Callable[..., Iterable[None]] = map) -> Tables:
    """The problem's tables for the compiled kernel, with a sieve row for as many masks as there is room for.

    `spread` is a `map` that may share the work among threads.
    """
    tables = Tables(*map(as_numpy, problem.tables))
    width, pages, blocks = tables.shape[1:4].tolist()
    if pages > 1:
        return tables
    depths = np.minimum(as_numpy(problem.depths), width - 1)
    masks = tables.masks.reshape(-1, width)
    # A search passes through a node about as often as it has words; a lone word needs a row for each letter.
    present = np.arange(tables.letters.max() + 1)
    wanted, kinds = np.unique(np.concatenate([masks[np.arange(len(masks)), depths], 1 << present]), return_inverse=True)
    sizes = np.concatenate([tables.spans[1::2] - tables.spans[::2] + 1, np.full(len(present), 1 << 30)])
    room = SIEVE_BYTES // (width * blocks * 8)
    chosen = np.sort(wanted[np.argsort(-np.bincount(kinds, sizes), kind="stable")[: max(room, 1)]])
    sieve, rows = np.empty((width, len(chosen) + 1, blocks), np.int64), np.empty(masks.shape, np.int32)

    def fill(position: int) -> None:
        places = np.searchsorted(chosen, masks[:, position]).clip(max=len(chosen) - 1)
        rows[:, position] = np.where(chosen[places] == masks[:, position], places + 1, 0)
        letters = np.full(blocks * 64, -1)
        letters[: len(tables.letters) // width] = tables.letters[position::width]
        sieve[position, 0], sieve[position, 1:] = -1, 0
        for low in range(0, len(present), 8):  # the OR of a mask's letters, looked up eight letters at a time
            unions = np.zeros((1, blocks), np.int64)
            for letter in present[low : low + 8]:
                having = np.packbits(letters == letter, bitorder="little").view("<i8")
                unions = np.concatenate([unions, unions | having])
            sieve[position, 1:] |= unions[(chosen >> low) & 255]

    list(spread(fill, range(width)))
    return tables._replace(sieve_rows=rows.ravel(), sieve=sieve.ravel())
