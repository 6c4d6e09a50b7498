"""Plays on a board, in units of the dictionary peer's time for one rack without blanks."""

import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import wordindex
from benchmarks.commands import EMPTY
from benchmarks.measure import WORDINDEX, Bench, side_by_side, whole_commands, within
from benchmarks.queries import BAG, distinct

POSITIONS = Path(__file__).parents[2] / "tests" / "samples" / "positions.tsv"
PEER = "a blankless rack from a dict"


def run(bench: Bench) -> None:
    by_signature = defaultdict(list)
    for word in bench.words:
        by_signature["".join(sorted(word))].append(word)

    def from_dict(rack: str) -> list[str]:
        subsets = {"".join(some) for size in range(len(rack) + 1) for some in combinations(sorted(rack), size)}
        return [word for subset in subsets for word in by_signature.get(subset, ())]

    index, positions = (
        wordindex.Index(bench.db),
        [line.split("\t")[0] for line in POSITIONS.read_text().splitlines()[1:]],
    )
    racks = distinct(10 * len(positions), lambda random: "".join(sorted(random.sample(BAG, 7))))
    index.board(positions[0])
    calls = {
        "all": lambda n: index.board(positions[n % len(positions)]),
        "best": lambda n: index.board(positions[n % len(positions)], limit=1),
        "peer": lambda n: from_dict(racks[n]),
    }
    times = side_by_side(calls, range(len(racks)))
    within("every play of a position, as records", times["all"], PEER, times["peer"], 8)
    within("the best play of a position", times["best"], PEER, times["peer"], 4)

    lines = {"empty": [sys.executable, "-c", EMPTY], "ours": [WORDINDEX, "board", positions[9], "--db", bench.db]}
    ran = whole_commands(lines, times=25)
    within("`board`, whole command", ran["ours"].seconds, "empty Typer command", ran["empty"].seconds, 1.5)
