"""Real crossword clues: how many answers the built-in dictionary has, and how high a clue's meaning puts them."""

import csv
from statistics import median
from time import perf_counter

import wordindex
from benchmarks.measure import WORDINDEX, Bench, row, under, whole_commands


def run(bench: Bench) -> None:
    if not bench.clues:
        return
    with bench.clues.open(encoding="utf-8", newline="") as file:
        clues = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[
            1::2
        ]  # the weights were fitted to the others
    db, scope = bench.folder / "builtin.db", {"proper": True, "phrases": True}
    wordindex.build("builtin", db)
    under("the built-in index", db.stat().st_size / 1e6, 120)
    with wordindex.Index(db) as index:
        known = sum(index.word(clue["answer"], **scope).valid for clue in clues) / len(clues)
        row("clues whose answer is listed", f"{known:.1%}", "", "", "", "≥ 80%", known >= 0.8)
        has_model = bool(index.info().model)
        ours, plain, seconds = [], [], []
        for clue in clues:
            began = perf_counter()
            ours.append([match.key for match in index.pattern(clue["pattern"], means=clue["clue"], limit=10, **scope)])
            seconds.append(perf_counter() - began)
            plain.append([match.key for match in index.pattern(clue["pattern"], sort="common", limit=10, **scope)])
    for work, places, target in (
        ("the answer first", 1, 0.45 if has_model else 0.36),
        ("the answer in the first ten", 10, 0.63 if has_model else 0.54),
    ):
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
    under("`--means`: the median query", 1000 * median(seconds), 500 if has_model else 30, "ms")
    for text in ("A;~A", "AB;BA;|A|=3", "ABC;AC;B"):
        line = [WORDINDEX, "equation", text, "--db", db]
        ran = whole_commands({"the first 1,000": [*line, "--limit", 1000], "all": line}, times=3)
        for name, each in ran.items():
            under(f"`equation {text.replace('|', '&#124;')}`, {name}, whole command", 1000 * each.seconds, 1000, "ms")
