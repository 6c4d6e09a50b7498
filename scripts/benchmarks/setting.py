"""How good the fills of published grids are, and whether their themes can be given new grids."""

import csv
import statistics
from itertools import permutations
from time import perf_counter

import wordindex
from benchmarks.fills import slots_of
from benchmarks.measure import Bench, require, row

PATIENCE = 5  # seconds for a design
WEAK = 20  # a score


def run(bench: Bench) -> None:
    if not (bench.themes and bench.crossword_list):
        return
    wordindex.build([bench.crossword_list], db := bench.folder / "setting.db")
    with bench.themes.open() as file:
        grids = [(each["kind"], each["rows"].split()) for each in csv.DictReader(file, delimiter="\t")]
    with wordindex.Index(db) as index:
        measure_fills(index, grids)
        measure_designs(index, [rows for kind, rows in grids if kind == "themed"])


def measure_fills(index: wordindex.Index, grids: list[tuple[str, list[str]]]) -> None:
    fills = [
        (kind, [each for each in fill.entries if not each.typed]) for kind, rows in grids for fill in index.fill(rows)
    ]
    words = [[entry.word.lower() for entry in entries] for _, entries in fills]
    repeats = sum(any(is_repeat(*pair) for pair in permutations(each, 2)) for each in words)
    junk = sum(any(len(set(word)) == 1 for word in each) for each in words)
    worst = [min(entry.rating or 0 for entry in entries) for kind, entries in fills if kind == "themeless"]
    weak = sum(rating < WEAK for rating in worst)
    plurals = statistics.mean(word.endswith("s") for each in words for word in each)
    mean = statistics.mean(entry.rating or 0 for kind, entries in fills if kind == "themed" for entry in entries)
    for work, figure, target, met in (
        ("published grids filled", f"{len(fills)} of {len(grids)}", "", None),
        ("fills that repeat a word", str(repeats), "none", not repeats),
        ("fills with SSSS or the like", str(junk), "none", not junk),
        (f"themeless fills with an entry under {WEAK}", f"{weak} of {len(worst)}", "1 in 20", weak <= len(worst) / 20),
        ("entries that end in S", f"{plurals:.0%}", "20%", plurals <= 0.2),
        ("mean score, themed", f"{mean:.1f}", "49.4", mean >= 49.4),
    ):
        row(f"`fill`: {work}", figure, "", "", "", target, met)


def is_repeat(one: str, other: str) -> bool:
    return other == one + "s" or (len(one) >= 5 and one in other)


def measure_designs(index: wordindex.Index, grids: list[list[str]]) -> None:
    seconds, blocks = [], []
    for rows in grids:
        theme, began = [run for line in rows for run in line.split("#") if run.isalpha()], perf_counter()
        try:
            found = next(index.design(theme, timeout=PATIENCE), None)
        except wordindex.TimedOut:
            continue
        if found:
            seconds.append(perf_counter() - began)
            blocks.append("".join(found.rows).count("#"))
            across = {run for line in found.rows for run in line.split("#")}
            require(
                across >= set(theme) and len(slots_of(list(found.rows))) <= 78, f"a design for {theme} breaks a rule"
            )
    figure, met = f"{len(seconds)} of {len(grids)}", len(seconds) >= 0.95 * len(grids)
    row(f"`design`: themes given a filled grid in {PATIENCE} s", figure, "", "", "", "95%", met)
    published = statistics.mean("".join(rows).count("#") for rows in grids)
    row("`design`: mean blocks", f"{statistics.mean(blocks):.1f}", "the published grids", f"{published:.1f}", "")
