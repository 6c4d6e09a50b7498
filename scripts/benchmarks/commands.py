"""Whole commands, from starting Python to the last line of output."""

import random
import sys
from pathlib import Path

from benchmarks.measure import WORDINDEX, Bench, faster, installed, require, under, whole_commands, within
from wordindex.ingest.language import named

ONE_SHOTS = [
    "ladder cold warm",
    "rack retain?",
    "pattern ??ar??c?s",
    "spiral e?u o?c i?a",
    "word care",
    "square heart",
]
BAG = {letter: count for letter, (_, count) in named("en").tiles.items()} | {"?": 2}
EMPTY = "import typer\napp = typer.Typer()\n@app.command()\ndef nothing() -> None: ...\napp()\n"


def run(bench: Bench) -> None:
    lines = {query: [WORDINDEX, *query.split(), "--db", bench.db] for query in ONE_SHOTS}
    ran = whole_commands({"empty": [sys.executable, "-c", EMPTY], **lines}, times=25)
    for query in ONE_SHOTS:
        require(bool(ran[query].output), f"{query} printed nothing")
        within(f"`{query}`, whole command", ran[query].seconds, "empty Typer command", ran["empty"].seconds, 1.3)
    under("the most memory among those", max(ran[query].megabytes for query in ONE_SHOTS), 80)

    _many_racks(bench)

    text = "clinteastwood"
    peers = {"an": ["-d", bench.list_path, text], "wordplay": [text, "-sav", "-f", bench.list_path]}
    lines = {name: [program, *arguments] for name, arguments in peers.items() if (program := installed(name))}
    ran = whole_commands(
        {"ours": [WORDINDEX, "anagram", text, "--max-words", len(text), "--sort", "fewest", "--db", bench.db], **lines},
        times=9,
    )
    phrases = {
        name: sorted(sorted(line.lower().split()) for line in each.output.splitlines()) for name, each in ran.items()
    }
    for name in lines:
        # The peers use one-letter words, which we leave out by default.
        require([p for p in phrases[name] if min(map(len, p)) > 1] == phrases["ours"], f"{name}'s anagrams differ")
        faster(
            f"`anagram {text}`, every phrase",
            ran["ours"].seconds,
            f"`{name}`",
            ran[name].seconds,
            2,
        )


def _many_racks(bench: Bench) -> None:
    tiles, draw = "".join(letter * count for letter, count in BAG.items()), random.Random(1)
    racks = "".join("".join(draw.sample(tiles, 7)) + "\n" for _ in range(100_000))
    line = [WORDINDEX, "rack", "-", "--limit", "1", "--db", bench.db]
    peer = [sys.executable, Path(__file__).with_name("best_word.py"), bench.list_path]
    ran = whole_commands({"ours": line, "peer": peer}, times=1, given=racks)
    ours, theirs = ([row.split("\t")[2:3] for row in each.output.splitlines()] for each in ran.values())
    require(len(ours) == 100_000 and ours == theirs, "the best scores differ")
    work = "`rack - --limit 1`, 100,000 racks from the bag"
    faster(work, ran["ours"].seconds, "`best_word.py`", ran["peer"].seconds, 7)
