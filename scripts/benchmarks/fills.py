"""Crossword grids filled by whole commands, beside Debian's qxw. Every fill is checked here, by other code."""

import re
import statistics
import subprocess
from pathlib import Path
from time import perf_counter

import wordindex
from benchmarks.measure import WORDINDEX, Bench, faster, installed, require, row

PATIENCE = 10  # seconds for a grid


def run(bench: Bench) -> None:
    if not (bench.grids and bench.crossword_list and (qxw := installed("qxw"))):
        return
    words = {line.partition(";")[0].strip().lower() for line in bench.crossword_list.read_text().splitlines()}
    plain, db, deck = (bench.folder / name for name in ("entries.txt", "entries.db", "deck.qxd"))
    plain.write_text("".join(f"{word}\n" for word in sorted(words)))
    wordindex.build([bench.crossword_list], db)
    ours, theirs = {}, {}
    for path in sorted(bench.grids.iterdir()):
        grid = path.read_text().split()
        slots = slots_of(grid)
        deck.write_text("".join(" ".join(f"r{r}c{c}" for r, c in slot) + "\n" for slot in slots))
        if done := timed([WORDINDEX, "fill", path, "--db", db]):
            ours[path], rows = done[0], done[1].split()
            require(slots_of(rows) == slots, f"our fill of {path.name} moves a block")
            check(["".join(rows[r][c] for r, c in slot) for slot in slots], len(slots), words, path)
        if done := timed([qxw, "-b", "-d", plain, deck]):
            theirs[path] = done[0]
            check(re.findall(r"(?m)^w\d+ (\w+)", done[1].lower()), len(slots), words, path)
    count, met = len(list(bench.grids.iterdir())), ours.keys() >= theirs.keys()
    row(
        f"`fill`: of {count} grids, in {PATIENCE} s",
        str(len(ours)),
        "`qxw -b`",
        str(len(theirs)),
        "",
        "all of its",
        met,
    )
    medians = (statistics.median([*times.values(), *[PATIENCE] * (count - len(times))]) for times in (ours, theirs))
    faster("`fill`: the median grid, whole command", next(medians), "`qxw -b`", next(medians), 5)


def slots_of(rows: list[str]) -> list[list[tuple[int, int]]]:
    def runs(lines: list[str]) -> list[tuple[int, range]]:
        return [(n, range(*run.span())) for n, line in enumerate(lines) for run in re.finditer("[^#]{2,}", line)]

    columns = ["".join(column) for column in zip(*rows, strict=True)]
    return [[(r, c) for c in span] for r, span in runs(rows)] + [[(r, c) for r in span] for c, span in runs(columns)]


def timed(line: list[object]) -> tuple[float, str] | None:
    began = perf_counter()
    try:
        done = subprocess.run(list(map(str, line)), capture_output=True, text=True, timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        return None
    return (perf_counter() - began, done.stdout) if done.returncode == 0 else None


def check(entries: list[str], count: int, words: set[str], path: Path) -> None:
    require(len(set(entries)) == count and words >= set(entries), f"a fill of {path.name} repeats or invents an entry")
