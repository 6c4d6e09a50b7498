import argparse
import compileall
import tempfile
from pathlib import Path

import wordindex
from benchmarks import (
    analysis,
    bands,
    boards,
    building,
    clues,
    commands,
    daily,
    fills,
    parsers,
    queries,
    service,
    setting,
    squares,
)
from benchmarks.measure import Bench

SECTIONS = {
    "queries": queries,
    "commands": commands,
    "boards": boards,
    "analysis": analysis,
    "daily": daily,
    "fills": fills,
    "setting": setting,
    "build": building,
    "clues": clues,
    "bands": bands,
    "squares": squares,
    "service": service,
    "parsers": parsers,
}

parser = argparse.ArgumentParser(prog="scripts/bench", description="Time wordindex beside its peers.")
parser.add_argument("list", nargs="?", default="builtin", help="a list of a-z words (default: the built-in one)")
parser.add_argument("--only", choices=SECTIONS, action="append", help="run just this section; repeatable")
parser.add_argument("--large", type=Path, metavar="LIST", help="also build and query this much larger list")
parser.add_argument("--census", type=Path, metavar="LIST", help="take the census of this list instead")
parser.add_argument("--clues", type=Path, metavar="TSV", help="crossword clues, headed answer, pattern and clue")
parser.add_argument("--grids", type=Path, metavar="FOLDER", help="empty crossword grids, to fill")
parser.add_argument("--crossword-list", type=Path, metavar="LIST", help="the entries to fill them with, as WORD;50")
parser.add_argument(
    "--themes", type=Path, metavar="TSV", help="published grids with their themes, headed kind and rows"
)
parser.add_argument("--bees", type=Path, metavar="TSV", help="Spelling Bees, headed letters and answers")
parser.add_argument("--magpie", type=Path, metavar="FOLDER", help="a built MAGPIE, with its data")
parser.add_argument("--wordle", type=Path, metavar="FOLDER", help="with wordle-answers.txt and wordle-guesses.txt")
parser.add_argument("--boggle", type=Path, metavar="FOLDER", help="with hybrid-boggle's cpp_boggle module, built")
arguments = parser.parse_args()

compileall.compile_dir(Path(wordindex.__file__).parent, quiet=1)  # as installing it would

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    wordindex.build([arguments.list], folder / "source.db")
    with wordindex.Index(folder / "source.db") as source:
        words = [row["key"] for row in source.sql("SELECT key FROM word_list WHERE NOT proper ORDER BY key")]
    (folder / "words.txt").write_text("\n".join(words) + "\n")
    wordindex.build([folder / "words.txt"], folder / "words.db")
    extras = (
        arguments.large,
        arguments.census,
        arguments.clues,
        arguments.grids,
        arguments.crossword_list,
        arguments.themes,
        arguments.bees,
        arguments.magpie,
        arguments.wordle,
        arguments.boggle,
    )
    bench = Bench(words, folder / "words.txt", folder / "words.db", folder, *extras)
    print(f"{len(words):,} words\n\n| work | ours | peer | its figure | ratio | target | met |\n|{'---|' * 7}")
    for section in arguments.only or SECTIONS:
        SECTIONS[section].run(bench)
