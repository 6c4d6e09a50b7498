"""Answers for programs and pipes: tab-separated lines, JSON and CSV."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from time import monotonic
from typing import TypeVar

from wordindex.alphabet import Alphabet
from wordindex.query.declaration import Cells
from wordindex.query.results import Listed, as_json
from wordindex.spreadsheet import BYTE_ORDER_MARK, write_csv
from wordindex.terminal import text_of

T = TypeVar("T")

encode_json = json.JSONEncoder(ensure_ascii=False).encode

_LARGEST_BATCH, _QUICK_SECONDS = 512, 0.02
_HARMLESS = bytes({*range(0x20, 0x100)} - {0x7F, 0xC2})  # bytes of UTF-8 that start no control character


def parts_of(results: Iterable[T]) -> Iterable[Iterable[T]]:
    """A listing in parts, so that its columns are never made all at once. Lazy results are one part."""
    if isinstance(results, Listed):
        return (results.part(start, start + _LARGEST_BATCH) for start in range(0, len(results), _LARGEST_BATCH))
    return [results]


def print_text(pieces: Iterable[str]) -> None:
    for piece in pieces:
        sys.stdout.write(piece)
        sys.stdout.flush()


def print_lines(rows: Iterable[Cells], lazy: bool) -> None:
    _write(iter(rows), _as_lines, lazy)


def _as_lines(rows: list[Cells]) -> str:
    try:  # nearly always the cells are words, or at least need no escaping, and can be joined as they are
        lines = list(map("\t".join, rows))  # type: ignore[arg-type]
    except TypeError:
        lines = ["\t".join(["" if cell is None else str(cell) for cell in row]) for row in rows]
    text = "\n".join(lines) + "\n"
    if len(text.encode(errors="surrogatepass").translate(None, _HARMLESS)) == sum(map(len, rows)):  # our own alone
        return text
    return "".join(["\t".join(map(text_of, row)) + "\n" for row in rows])


def print_json_results(results: Iterable[object], before: dict[str, str] | None = None) -> None:
    """Print the start of a JSON answer. Its array stays open, since whether it is complete is not yet known."""
    commas = chain([""], repeat(", "))
    sys.stdout.write(encode_json({**(before or {}), "results": []})[:-2])

    def encoded(some: Iterable[object]) -> str:
        return next(commas) + encode_json(as_json(some))[1:-1]

    if isinstance(results, Listed):
        sys.stdout.writelines(map(encoded, parts_of(results)))
    else:
        _write(iter(results), encoded, lazy=True)


def _write(items: Iterator[T], render: Callable[[list[T]], str], lazy: bool) -> None:
    """Print items in batches that grow while they come quickly, so that a slow search shows each at once."""
    size = 1 if lazy else _LARGEST_BATCH
    while True:
        began, batch = monotonic(), list[T]()
        try:
            batch += islice(items, size)
        finally:  # what was found before a timeout is still printed
            if batch:
                sys.stdout.write(render(batch))
                sys.stdout.flush()
        if len(batch) < size:
            return
        size = min(size * 2, _LARGEST_BATCH) if monotonic() - began < _QUICK_SECONDS else max(size // 8, 1)


def begin_csv(header: Sequence[str], alphabet: Alphabet) -> None:
    if not "".join(alphabet.rules.letters).isascii():
        sys.stdout.write(BYTE_ORDER_MARK)
    print_csv([header])


def print_csv(rows: Iterable[Cells]) -> None:
    write_csv(sys.stdout, rows)
