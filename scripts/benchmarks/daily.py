"""The daily games: Wordle played out, Spelling Bees' pangrams, Letter Boxed, and Boggle beside hybrid-boggle."""

import csv
import importlib
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from time import perf_counter

import wordindex
from benchmarks.measure import Bench, faster, require, row, side_by_side, under
from wordindex.engine.daily.tracing import Numbering, Tracer

BOXES = ["rme wcl tgk api", "tya rio nlc ues", "gia who lse rvt", "dxu mio nlc epr", "abn eri tsl ocd"]
WARMING_BOX = "sna ite rlo umc"
BOARDS = 100_000


def run(bench: Bench) -> None:
    wordindex.build("builtin", builtin := bench.folder / "daily.db")
    if bench.wordle:
        lists = [bench.wordle / f"wordle-{name}.txt" for name in ("answers", "guesses")]
        wordindex.build(lists, given := bench.folder / "wordle.db")
        answers = lists[0].read_text().split()
        _wordle("given its lists", wordindex.Index(given), answers, {"answers": "wordle-answers"}, 3.44)
        _wordle("on the built-in dictionary", wordindex.Index(builtin), answers, {}, 3.56)
    if bench.bees:
        _bees(bench, wordindex.Index(builtin))
    _boxes(builtin)
    if bench.boggle:
        _boggle(bench)


def _boxes(path: Path) -> None:
    def milliseconds(index: wordindex.Index, box: str) -> float:
        began = perf_counter()
        list(index.boxed(box, max_words=2))
        return 1000 * (perf_counter() - began)

    index = wordindex.Index(path)
    milliseconds(index, WARMING_BOX)
    warm, cold = ([milliseconds(each or wordindex.Index(path), box) for box in BOXES] for each in (index, None))
    under("`boxed`: every two-word solution, for the median box", median(warm), 100, "ms")
    under("the same, for the slowest", max(warm), 100, "ms")
    under("the same, for the median on an index just opened", median(cold), 100, "ms")
    under("the same, for the slowest on an index just opened", max(cold), 100, "ms")


def colours_of(guess: str, answer: str) -> str:
    spare, colours = Counter(wanted for given, wanted in zip(guess, answer, strict=True) if given != wanted), ""
    for given, wanted in zip(guess, answer, strict=True):
        colours += "g" if given == wanted else "y" if spare[given] > 0 else "b"
        spare[given] -= given != wanted
    return colours


def _wordle(how: str, index: wordindex.Index, answers: list[str], options: dict[str, str], target: float) -> None:
    times = []

    def turns(clues: list[str], left: list[str]) -> Iterator[int]:
        """The guesses that each answer takes. One that the dictionary lacks counts as seven."""
        began = perf_counter()
        found = index.wordle(clues, limit=1, **options)
        times.append(perf_counter() - began)
        parts = defaultdict(list)
        for answer in left:
            parts[colours_of(found[0].word, answer) if found else None].append(answer)
        for colours, some in parts.items():
            if colours in (None, "ggggg"):
                yield from [len(clues) + 1 if colours else 7] * len(some)
            else:
                yield from turns([*clues, f"{found[0].word}={colours}"], some)

    taken = list(turns([], answers))
    mean, lost = sum(taken) / len(taken), sum(each > 6 for each in taken)
    row(f"`wordle`, {how}: mean guesses", f"{mean:.3f}", "", "", "", f"≤ {target}", mean <= target)
    row("the same: games lost", str(lost), "", "", "", "≤ 2", lost <= 2)
    under("the same: the slowest turn, the first included", 1000 * max(times), 300, "ms")


def _bees(bench: Bench, index: wordindex.Index) -> None:
    with bench.bees.open(encoding="utf-8", newline="") as file:
        bees = list(csv.DictReader(file, delimiter="\t"))
    share = sum(
        any(each.pangram and each.likely and each.key in bee["answers"].split() for each in index.bee(bee["letters"]))
        for bee in bees
    ) / len(bees)
    row(
        "`bee`: one of the game's pangrams is among the likely words", f"{share:.1%}", "", "", "", "≥ 90%", share >= 0.9
    )


def _boggle(bench: Bench) -> None:
    """Each side is called from Python, a board at a time. To both, a q is Qu."""
    sys.path.append(str(bench.boggle))
    peer = importlib.import_module("cpp_boggle")
    trie = peer.Trie.create_from_file(str(bench.list_path))
    theirs, random = peer.Boggler44(trie), Random(1)
    graph = wordindex.Index(bench.db).lexicon().word_graph
    ours = Tracer(Numbering(graph), 4, 4, [0, 0, 0, 1, 1, 2, 3, 5, 11], lambda: None)
    boards = ["".join(random.choices(ascii_lowercase, k=16)) for _ in range(BOARDS)]
    as_cell = {letter: chr(place) for place, letter in enumerate(ascii_lowercase)}
    as_cell["q"] += as_cell["u"]
    cells = [[as_cell[letter] for letter in board] for board in boards]
    require(all(ours.score(cells[n]) == theirs.score(boards[n]) for n in range(2000)), "the Boggle scores differ")
    times = side_by_side(
        {"ours": lambda n: ours.score(cells[n]), "peer": lambda n: theirs.score(boards[n])}, range(BOARDS)
    )
    faster("`boggle`: scoring a random board", times["ours"], "hybrid-boggle's C++", times["peer"], 0.5)
