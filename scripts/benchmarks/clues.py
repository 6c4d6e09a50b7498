"""Real crossword clues: how many answers the built-in dictionary has, and how high a clue's meaning puts them."""

import csv
from statistics import median
from time import perf_counter

import wordindex
from benchmarks.measure import Bench, duration, row, under


def run(bench: Bench) -> None:
    if not bench.clues:
        return
    with bench.clues.open(encoding="utf-8", newline="") as file:
        clues = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    db, scope = bench.folder / "builtin.db", {"proper": True, "phrases": True}
    wordindex.build("builtin", db)
    under("the built-in index", db.stat().st_size / 1e6, 120)
    with wordindex.Index(db) as index:
        known = sum(index.word(clue["answer"], **scope).valid for clue in clues) / len(clues)
        row("clues whose answer is listed", f"{known:.1%}", "", "", "", "≥ 80%", known >= 0.8)
        ours, plain, seconds = [], [], []
        for clue in clues:
            began = perf_counter()
            ours.append([match.key for match in index.pattern(clue["pattern"], means=clue["clue"], limit=10, **scope)])
            seconds.append(perf_counter() - began)
            plain.append([match.key for match in index.pattern(clue["pattern"], sort="common", limit=10, **scope)])
    for work, places, target in (("the answer first", 1, 0.25), ("the answer in the first ten", 10, 0.47)):
        share, theirs = (
            sum(clue["answer"] in keys[:places] for clue, keys in zip(clues, found, strict=True)) / len(clues)
            for found in (ours, plain)
        )
        ratio = f"{share / theirs:.2f}× as often"
        row(
            f"`--means`: {work}",
            f"{share:.1%}",
            "`--sort common`",
            f"{theirs:.1%}",
            ratio,
            f"≥ {target:.0%}",
            share >= target,
        )
    row("`--means`: the median query", duration(median(seconds)), "", "", "")
