"""Building, against a bare load; and a much larger list against the usual one."""

import sys
from random import Random

import wordindex
from benchmarks.commands import EMPTY, ONE_SHOTS
from benchmarks.measure import WORDINDEX, Bench, under, whole_commands, within

BARE_LOAD = """
import os, sqlite3, sys
with sqlite3.connect(sys.argv[2]) as db:
    db.execute("CREATE TABLE words (id INTEGER PRIMARY KEY, word TEXT UNIQUE)")
    db.executemany("INSERT INTO words (word) VALUES (?)", zip(open(sys.argv[1]).read().split()))
os.remove(sys.argv[2])
"""


def run(bench: Bench) -> None:
    db = bench.folder / "built.db"
    ran = whole_commands(
        {
            "ours": [WORDINDEX, "build", bench.list_path, "--force", "--db", db],
            "bare": [sys.executable, "-c", BARE_LOAD, bench.list_path, bench.folder / "bare.db"],
        },
        times=5,
    )
    within("`build`", ran["ours"].seconds, "bare load of one indexed table", ran["bare"].seconds, 8)
    under("`build`, memory", ran["ours"].megabytes, 500)
    under("`build`, file", db.stat().st_size / 1e6, 60)
    (two_words := bench.folder / "two.txt").write_text("cat\ndog\n")
    small = [WORDINDEX, "build", two_words, "--force", "--db", bench.folder / "two.db"]
    few = whole_commands({"ours": small, "empty": [sys.executable, "-c", EMPTY]}, times=9)
    within("`build` of two words", few["ours"].seconds, "empty Typer command", few["empty"].seconds, 10)
    if not bench.large:
        return
    large = whole_commands({"large": [WORDINDEX, "build", bench.large, "--db", db]}, times=1)["large"]
    within(f"`build` of {bench.large.name}", large.seconds, "our build above", ran["ours"].seconds, 50)
    under(f"`build` of {bench.large.name}, memory", large.megabytes, 2000)
    with wordindex.Index(db) as index:
        queries = like_the_one_shots(index)
    for usual, query in zip(ONE_SHOTS, queries, strict=True):
        lines = {
            "usual": [WORDINDEX, *usual.split(), "--db", bench.db],
            "large": [WORDINDEX, *query.split(), "--db", db],
        }
        ran = whole_commands({"empty": [sys.executable, "-c", EMPTY], **lines}, times=25)
        within(f"`{query}` on it", ran["large"].seconds, "empty Typer command", ran["empty"].seconds, 1.3)
        within("the same", ran["large"].seconds, f"`{usual}` above", ran["usual"].seconds, 2)


def like_the_one_shots(index: wordindex.Index) -> list[str]:
    """The same kinds of query, in words that the index has."""
    random = Random(1)
    words = {length: [match.key for match in index.pattern("?" * length)] for length in (4, 5, 6, 9)}
    pairs = iter(lambda: random.sample(words[4], 2), None)
    start, end = next(pair for pair in pairs if (ladder := index.ladder(*pair)) and ladder.steps == 4)
    first_row = next(word for word in iter(lambda: random.choice(words[5]), None) if next(index.squares(word), None))
    n = random.choice(words[9])
    return [
        f"ladder {start} {end}",
        f"rack {random.choice(words[6])}?",
        f"pattern ??{n[2:4]}??{n[6]}?{n[8]}",
        f"spiral {n[0]}?{n[2]} {n[7]}?{n[3]} {n[6]}?{n[4]}",
        f"word {start}",
        f"square {first_row}",
    ]
