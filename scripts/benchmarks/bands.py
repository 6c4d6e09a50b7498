"""How well each vocab matches the words that an editor thinks fair: the answers to some Spelling Bees."""

import csv

import wordindex
from benchmarks.measure import Bench, row

SHORTEST = 4  # letters in an answer


def run(bench: Bench) -> None:
    if not bench.bees:
        return
    with bench.bees.open(encoding="utf-8", newline="") as file:
        bees = list(csv.DictReader(file, delimiter="\t"))
    db = bench.folder / "builtin.db"
    wordindex.build("builtin", db)
    with wordindex.Index(db) as index:
        for vocab in ("common", "familiar", "full"):
            offered = right = answers = 0
            for bee in bees:
                letters, its_answers = bee["letters"], set(bee["answers"].split())
                found = index.pattern("*", only=letters, contains=letters[0], min_length=SHORTEST, vocab=vocab)
                offered, answers = offered + len(found), answers + len(its_answers)
                right += len(its_answers.intersection(found.column("key")))
            for name, share, target in (("precision", right / offered, 0.92), ("recall", right / answers, 0.83)):
                wanted = (f"≥ {target}", share >= target) if vocab == "familiar" else ()
                row(f"`--vocab {vocab}` against Spelling Bee answers: {name}", f"{share:.3f}", "", "", "", *wanted)
