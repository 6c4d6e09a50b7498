"""The queries about squares: all that complete some rows, and how many words start one."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from wordindex.budget import Budget
from wordindex.options import MIN_LENGTH, CensusOptions, SquareOptions, budget_of
from wordindex.queries.square import hunt
from wordindex.queries.square.grid import LARGEST, Grid, lay_out
from wordindex.queries.square.kernel import Array
from wordindex.queries.square.tries import Packed, pack
from wordindex.queries.square.workers import Slice
from wordindex.results import Results
from wordindex.store.lexicon import Lexicon

_PARTS = 64  # enough to keep the cores level and the progress bar moving
_WORDS_A_RECORDED_PART = 32  # at most, where a part is what a crash loses
_SMALL_LINES = 10  # a 5x5 double square: beyond that, proving that there is none can take minutes
_LARGE = 3_000  # first words, from which counting is sure to need the compiled kernel


class Square(NamedTuple):
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    keys: tuple[str, ...]  # of the rows


class Census(NamedTuple):
    size: int
    count: int  # type: ignore[assignment]  # of the words that start a square
    squares: tuple[Square, ...] | None = None  # the first for each of those words


def squares(lexicon: Lexicon, rows: Sequence[str], every: bool, options: SquareOptions) -> Results[Square]:
    """Every square, or just one. A single or random double square is a mini crossword, so repeats no word."""
    if options.get("double") and (not every or "seed" in options):
        options = {**options, "distinct": True}
    budget, notes = budget_of(options), list[str]()
    if every:
        search = _Search(lexicon, rows, options, budget, notes)
        return Results(search.squares(), options.get("limit"), tally=search.tally, notes=notes)
    # One square is shown in common words if it can be, where finding that out is quick.
    may_narrow = lexicon.library.ranked and lexicon.scope.vocab == "full" and not _is_hunt(options)
    search = _Search(
        lexicon.but(vocab="common", classroom=True) if may_narrow else lexicon, rows, options, budget, notes
    )

    def first() -> Iterator[Square]:
        square = next(search.squares(), None) if search.is_small or not may_narrow else None
        if may_narrow and not square:
            notes.clear()
            square = next(_Search(lexicon, rows, options, budget, notes).squares(), None)
        yield from filter(None, [square])

    return Results(first(), options.get("limit"), notes=notes)


def _is_hunt(options: SquareOptions) -> bool:
    return "checkpoint" in options or "scheduler" in options


def census(lexicon: Lexicon, options: CensusOptions) -> Iterator[Census]:
    """Each size at which some word starts a square; or the one size asked for, whatever it has."""
    budget, size = budget_of(options), options.get("size")
    sizes = lexicon.lengths(options.get("min_length", MIN_LENGTH), min(options.get("max_length", LARGEST), LARGEST))
    for each in sizes if size is None else [size]:
        search = _Search(lexicon, [], cast(SquareOptions, {**options, "size": each}), budget, [], first_only=True)
        firsts = tuple(search.squares()) if options.get("list") else None
        count = sum(search.tally()) if firsts is None else len(firsts)
        if count or size is not None:
            yield Census(each, count, firsts)


class _Search:
    def __init__(
        self,
        lexicon: Lexicon,
        rows: Sequence[str],
        options: SquareOptions,
        budget: Budget,
        notes: list[str],
        first_only: bool = False,
    ) -> None:
        self._lexicon, self._options, self._budget, self._first_only = lexicon, options, budget, first_only
        self._grid: Grid = lay_out(lexicon, rows, options, budget)
        self._notes = notes
        self.is_small = len(self._grid.lines) <= _SMALL_LINES

    def squares(self) -> Iterator[Square]:
        grid, spellings = self._grid, self._lexicon.library.spellings
        for packed, _, words in self._finds(listing=True):
            keys = [
                list(map(packed.keys.__getitem__, words[line :: len(grid.lines)])) for line in range(len(grid.lines))
            ]
            spelt = [[grid.guests.get(key) or spellings[key] for key in line] for line in keys]
            rows, columns = (zip(*(spelt[line] for line in lines), strict=True) for lines in (grid.rows, grid.columns))
            fields = zip(rows, columns, zip(*(keys[line] for line in grid.rows), strict=True), strict=True)
            for count, square in enumerate(map(Square._make, fields)):
                if count % 1024 == 0:
                    self._budget.check()
                yield square

    def tally(self) -> Iterator[int]:
        return (count for _, count, _ in self._finds(listing=False))

    def _finds(self, listing: bool) -> Iterator[tuple[Packed, int, Array]]:
        empty = next((number for number, line in enumerate(self._grid.lines) if not line.keys), None)
        if empty is not None:
            kind, lines = ("row", self._grid.rows) if empty in self._grid.rows else ("column", self._grid.columns)
            self._notes.append(f"No square: no word fits {kind} {lines.index(empty) + 1}.")
            return
        packed, parts = self._pack()
        total = 0
        for count, words in self._recorded(packed, parts, listing):
            if count:
                total += count
                yield packed, count, words
        if not total:
            self._notes.append("No square: every way of filling the grid comes to a dead end.")

    def _pack(self) -> tuple[Packed, list[range]]:
        options, lines = self._options, self._grid.lines
        used = set("".join("".join(keys) for keys in {id(line.keys): line.keys for line in lines}.values()))
        order = sorted(used, key=self._lexicon.alphabet.collate)
        shuffle = None
        if "seed" in options:
            from random import Random

            shuffle = Random(str(options["seed"])).shuffle
            shuffle(order)
        packed = pack(lines, order, options.get("distinct", False), self._first_only, self._budget)
        step = 1 if shuffle else -(-len(packed.split) // _PARTS)
        if _is_hunt(options):
            step = min(step, _WORDS_A_RECORDED_PART)
        parts = [packed.split[start : start + step] for start in range(0, len(packed.split), step)]
        if shuffle:
            shuffle(parts)
        return packed, parts

    def _recorded(self, packed: Packed, parts: list[range], listing: bool) -> Iterator[tuple[int, Array]]:
        """What the checkpoint holds, if there is one, and then the rest as it is found."""
        if "checkpoint" not in self._options:
            yield from ((done.found, done.finds) for done in self._run(packed, parts, 0, listing))
            return
        from hashlib import sha256

        from wordindex.queries.square import checkpoint

        tables = packed.problem.tables
        query = repr((packed.keys, parts, packed.problem.roots, tables.shape, tables.crossings, listing))
        index = self._lexicon.reader.settings["recipe"]["fingerprint"]
        with checkpoint.opened(Path(self._options["checkpoint"]), index, sha256(query.encode()).hexdigest()) as record:
            if record.parts:
                self._notes.append(f"Resumed after {record.parts:,} of {len(parts):,} parts.")
            yield from record.replay()
            for done in self._run(packed, parts, record.parts, listing):
                record.record(done.rest is None, done.found, done.finds)
                yield done.found, done.finds

    def _run(self, packed: Packed, parts: list[range], finished: int, listing: bool) -> Iterator[Slice]:
        progress = self._options.get("progress")
        label = f"Searching {len(self._grid.rows)}x{len(self._grid.columns)}"
        if progress:
            progress(label, finished, len(parts))
        large = not listing and len(packed.split) > _LARGE
        for done in hunt.slices(packed.problem, parts[finished:], listing, large, self._options, self._budget):
            finished += done.rest is None
            if progress:
                progress(label, finished, len(parts))
            yield done
