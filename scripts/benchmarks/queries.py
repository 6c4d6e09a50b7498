"""The Python API on an open index, against the libraries that a Python user would reach for."""

import gc
import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path
from random import Random
from string import ascii_lowercase
from time import perf_counter
from typing import Any

import dawg
import igraph
import networkx
import rustworkx

import wordindex
from benchmarks.measure import Bench, duration, faster, require, row, side_by_side
from wordindex.phrasing import counted

BAG = "a" * 9 + "bbccdddd" + "e" * 12 + "ffggghh" + "i" * 9 + "jkllllmmnnnnnnooooooooppqrrrrrrssssttttttuuuuvvwwxyyz"
PANGRAMS = ["the quick brown fox jumps over the lazy dog", "pack my box with five dozen liquor jugs"]
NAMES = ["clint eastwood", "william shakespeare", "wolfgang amadeus mozart", "charles lutwidge dodgson"]


def run(bench: Bench) -> None:
    """Each kind of query gets an index that has only just been opened."""
    fives = [word for word in bench.words if len(word) == 5]
    ladders(bench.db, fives)
    racks(bench.db, [word for word in bench.words if 2 <= len(word) <= 7])
    patterns(bench.db, bench.words)
    anagrams(bench.db)


def race(
    calls: dict[str, Callable[[Any], Any]], inputs: list[Any], gist: Callable[[str, Any], Any]
) -> dict[str, float]:
    """Warm up on one input, time the others, and only then check that the answers agree."""
    for call in calls.values():
        call(inputs[0])
    gc.freeze()  # or whoever happens to set off a full collection pays for a walk through the others' tables
    times = side_by_side(calls, inputs[1:])
    for value in inputs[: len(inputs) // 4]:
        answers = [gist(name, call(value)) for name, call in calls.items()]
        require(all(answer == answers[0] for answer in answers), f"the answers to {value} differ")
    return times


def distinct(count: int, make: Callable[[Random], Any]) -> list[Any]:
    random, found = Random(1), {}
    while len(found) < count:
        found[make(random)] = None
    return list(found)


def ladders(db: Path, words: list[str]) -> None:
    alike = defaultdict(list)
    for number, word in enumerate(words):
        for place in range(5):
            alike[word[:place], word[place + 1 :]].append(number)
    edges = [pair for numbers in alike.values() for pair in combinations(numbers, 2)]
    nx, ig, rx = networkx.Graph(edges), igraph.Graph(len(words), edges), rustworkx.PyGraph()
    rx.add_nodes_from(words)
    rx.add_edges_from_no_data(edges)
    joined = sorted(max(networkx.connected_components(nx), key=len))
    pairs = distinct(2200, lambda random: tuple(random.sample(joined, 2)))
    warnings.simplefilter("ignore")

    index = wordindex.Index(db)
    times = race(
        {
            "ours": lambda p: index.ladder(words[p[0]], words[p[1]]).words,
            "networkx": lambda p: networkx.bidirectional_shortest_path(nx, *p),
            "igraph": lambda p: ig.get_shortest_path(*p),
            "rustworkx": lambda p: rustworkx.graph_dijkstra_shortest_paths(rx, *p)[p[1]],
        },
        pairs[:1500],
        lambda _, path: len(path),
    )
    ours = times.pop("ours")
    for peer, seconds in times.items():
        faster("one ladder, five letters", ours, peer, seconds, 10 if peer == "networkx" else None)

    index = wordindex.Index(db)
    times = race(
        {
            "ours": lambda p: [ladder.words for ladder in index.ladders(words[p[0]], words[p[1]])],
            "rustworkx": lambda p: rustworkx.graph_all_shortest_paths(rx, *p),
        },
        pairs[1500:],
        lambda name, paths: sorted(path if name == "ours" else tuple(words[n] for n in path) for path in paths),
    )
    faster("all shortest ladders", times["ours"], "rustworkx", times["rustworkx"], 30)

    largest, index = nx.subgraph(joined).copy(), wordindex.Index(db)
    list(index.graph_longest(length=2))
    began = perf_counter()
    steps = [ladder.steps for ladder in index.graph_longest(length=5)]
    middle = perf_counter()
    require(networkx.diameter(largest, usebounds=True) == steps[0], "the longest ladders differ")
    faster("longest ladder, five letters", middle - began, "networkx `usebounds`", perf_counter() - middle, 50)


def racks(db: Path, words: list[str]) -> None:
    by_signature, trie = defaultdict(list), dawg.CompletionDAWG(words)
    for word in words:
        by_signature["".join(sorted(word))].append(word)
    by_signature = dict(by_signature)

    def from_dict(rack: str) -> list[str]:
        letters = sorted(rack.replace("?", ""))
        subsets = {"".join(some) for size in range(len(letters) + 1) for some in combinations(letters, size)}
        if "?" in rack:
            extras = [
                "".join(e)
                for n in range(rack.count("?") + 1)
                for e in combinations_with_replacement(ascii_lowercase, n)
            ]
            subsets = {"".join(sorted(subset + extra)) for subset in subsets for extra in extras}
        return [word for subset in subsets for word in by_signature.get(subset, ())]

    def from_dawg(rack: str) -> list[str]:
        left, found = Counter(rack), []

        def extend(prefix: str) -> None:
            if prefix in trie:
                found.append(prefix)
            for letter in ascii_lowercase if left["?"] else left:
                tile = letter if left[letter] else "?"
                if left[tile] and trie.has_keys_with_prefix(prefix + letter):
                    left[tile] -= 1
                    extend(prefix + letter)
                    left[tile] += 1

        extend("")
        return found

    for blanks, count, target in ((0, 3000, 5), (1, 600, 15), (2, 120, 25)):
        inputs = distinct(count, lambda random, n=blanks: "".join(sorted(random.sample(BAG, 7 - n))) + "?" * n)
        calls = {"ours": words_from(wordindex.Index(db).rack), "dict": from_dict, "DAWG2": from_dawg}
        calls["records"] = records_from(wordindex.Index(db).rack)
        times = race(calls, inputs, lambda _, found: sorted(found))
        work = f"seven-tile rack, {counted(blanks, 'blank')}"
        faster(work, times["ours"], "dict by signature, unscored", times["dict"], target)
        faster(work, times["ours"], "DAWG2", times["DAWG2"])
        faster("the same, reading every record", times["records"], "dict by signature, unscored", times["dict"])

    index = wordindex.Index(db)
    calls = {"ours": words_from(index.rack, limit=10), "dict": from_dict}
    times = race(calls, inputs, lambda _, found: bool(found))
    require(all(index.rack(rack, limit=10) == index.rack(rack)[:10] for rack in inputs), "a limit changes the best")
    faster("the same, `limit=10`", times["ours"], "dict by signature, in full", times["dict"], 50)


def words_from(query: Callable[..., Any], **options: Any) -> Callable[[str], list[str]]:
    """The query, with its column of words read."""
    return lambda text: query(text, **options).words


def records_from(query: Callable[..., Any]) -> Callable[[str], list[str]]:
    """The query, with the word of every record read."""
    return lambda text: [match.word for match in query(text)]


def patterns(db: Path, words: list[str]) -> None:
    words = [word for word in words if 5 <= len(word) <= 12]
    joined = {length: "".join(f"\n{word}" for word in words if len(word) == length) for length in range(5, 13)}

    def make(random: Random) -> str:
        word = random.choice(words)
        known = random.sample(range(len(word)), round(len(word) / 3))
        return "".join(letter if place in known else "." for place, letter in enumerate(word))

    inputs = distinct(6000, make)
    compiled = {pattern: re.compile(f"\n({pattern})") for pattern in inputs}  # not counted against the peer
    calls = {
        "ours": words_from(wordindex.Index(db).pattern),
        "regex": lambda pattern: compiled[pattern].findall(joined[len(pattern)]),
    }
    times = race(calls, inputs, lambda _, found: found)
    faster("pattern, a third of the letters known", times["ours"], "compiled regex", times["regex"], 15)


def anagrams(db: Path) -> None:
    for text, sort in product(PANGRAMS, ("fewest", "common")):
        index, began = wordindex.Index(db), perf_counter()
        first = next(index.anagrams(text, max_words=len(text), sort=sort))
        seconds = perf_counter() - began
        require(sorted("".join(first.words)) == sorted(text.replace(" ", "")), f"{first} is no anagram of {text}")
        row(f"first anagram of “{text}”, `--sort {sort}`", duration(seconds), "", "", "", "≤ 0.5 s", seconds <= 0.5)
    slowest = 0.0
    for name, most in product(NAMES, (None, 2, 3, 4)):
        index, began = wordindex.Index(db), perf_counter()
        list(index.anagrams(name, sort="common", max_words=most, limit=20))
        slowest = max(slowest, perf_counter() - began)
    row("the 20 likeliest anagrams of a name: the slowest", duration(slowest), "", "", "", "≤ 1 s", slowest <= 1)
