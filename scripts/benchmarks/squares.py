"""Exhaustive squares, against a plain search in C."""

import statistics
import subprocess
from pathlib import Path
from time import perf_counter

import wordindex
from benchmarks.measure import WORDINDEX, Bench, faster, installed, require, whole_commands

SIZES = (7, 8, 9)


def run(bench: Bench) -> None:
    compiler, baseline = installed("cc"), bench.folder / "squares"
    if not compiler:
        return
    subprocess.run(
        [compiler, "-O3", "-march=native", "-o", baseline, Path(__file__).with_name("squares.c")], check=True
    )
    index = wordindex.Index(bench.db)

    def search_alone(size: int, jobs: int) -> tuple[float, int]:
        """From when the tries are made, as the first report of progress tells."""
        reports = []
        count = index.squares(size=size, jobs=jobs, progress=lambda *_: reports.append(perf_counter())).count()
        return perf_counter() - reports[0], count

    rounds = []
    for _ in range(3):
        theirs = whole_commands({size: [baseline, bench.list_path, size] for size in (*SIZES, 16)}, times=1)
        reading = theirs[16].seconds  # there is next to nothing to search at that size
        ours = {jobs: [search_alone(size, jobs) for size in SIZES] for jobs in (1, 2)}
        for found in ours.values():
            require(
                [count for _, count in found] == [int(theirs[size].output) for size in SIZES],
                "the counts differ",
            )
        rounds.append(
            [
                sum(theirs[size].seconds - reading for size in SIZES),
                *(sum(s for s, _ in ours[jobs]) for jobs in (1, 2)),
            ]
        )
    in_c, one, two = map(statistics.median, zip(*rounds, strict=True))
    faster("all squares of sizes 7, 8 and 9, search alone, one thread", one, "`squares.c`", in_c, 2.6)
    faster("the same, two threads", two, "our one thread", one, 1.85)

    census = bench.folder / "census.db"
    wordindex.build([bench.census or bench.list_path], census, capitals="keep")
    ran = whole_commands(
        {
            "ours": [WORDINDEX, "square", "--size", 8, "--count", "--db", bench.db],
            "census": [WORDINDEX, "census", "--db", census],
            **{size: [baseline, bench.list_path, size] for size in (7, 8)},
        },
        times=3,
    )
    require(ran["ours"].output == ran[8].output, "the counts differ")
    faster("`square --size 8 --count`, whole command", ran["ours"].seconds, "`squares.c`", ran[8].seconds, 5)
    starts = sum(int(line.split()[1]) for line in ran["census"].output.splitlines())
    work = f"`census` of {(bench.census or bench.list_path).name} ({starts:,} words), whole command"
    faster(
        work,
        ran["census"].seconds,
        "`squares.c`, size 7 of the main list",
        ran[7].seconds,
        1 if bench.census else None,
    )
