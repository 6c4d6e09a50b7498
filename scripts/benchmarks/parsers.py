"""Each parser on long, repetitive text, to find any whose time grows faster than its input."""

import gc
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from time import perf_counter

import wordindex
from benchmarks.measure import Bench, duration, row
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Reading, Report

SHORT, TIMES = 4_000, 4  # characters; and how many times as long the other text is
MOST_GROWTH = 8  # in time. Linear work grows 4 times, and quadratic 16
NOTICEABLE = 0.02  # seconds, below which growth is noise
UNITS = [
    *"a A1\t,;:/\\([{<\"'`*?._-=#>|é\n",
    "a ",
    "1 ",
    "a,",
    "a=",
    "a/",
    "/*",
    "a_",
    "->",
    "-> [",
    "<a>",
    "[a]",
    "a1",
]
ENDINGS = ["", "!\n"]
EMPTY_BOARD = "15/" * 14 + "15"

Parser = Callable[[str], object]


def parsers(index: wordindex.Index) -> dict[str, tuple[Parser, list[str]]]:
    """Each with the openings that lead into its different rules."""

    def listed(name: str, affixes: bytes | None = None) -> Parser:
        return lambda text: read(text.encode(), name, Reading(encoding="utf-8"), None, Report(), affixes)

    def affixed(text: str) -> object:
        return listed("a.dic", f"SET UTF-8\nSFX S Y 1\n{text}".encode())("1\ncat/S")

    quickly = {"timeout": 0.001}  # so that it is the reading that is timed, not the search
    framed = "".join(f"{number}|{' ' * 29}|\n" for number in range(1, 16))
    lists = [
        "",
        "cat\n",
        "cat\t",
        "cat;5\ndog;",
        "word,n\ncat,",
        "cat - ",
        "a\n b\nc",
        'x = ["a", ',
        "<p>",
        "1. a\n2. ",
    ]
    return {
        "a list": (listed("a.txt"), lists),
        "a Hunspell dictionary": (listed("a.dic", b"SET UTF-8"), ["1\ncat", "1\ncat/"]),
        "a Hunspell affix file": (affixed, ["SFX S 0 s ", "SFX S 0 "]),
        "a position": (
            lambda text: index.board(text, "a"),
            ["", "15/", f"{EMPTY_BOARD} ", ".\n", "\n.\nrack", f"{framed}-> "],
        ),
        "a game": (lambda text: list(index.review(text)), [">a:", ">", ">a: AB 8H ", "#player1 "]),
        "a play": (lambda text: index.check_play(EMPTY_BOARD, text), ["8H ", ""]),
        "a pattern": (lambda text: index.pattern(text, **quickly), ["", "["]),
        "a rack": (lambda text: index.rack(text, **quickly), [""]),
        "a word": (index.word, [""]),
        "a clue": (lambda text: index.pattern("c?t", means=text, **quickly), ["", "a __"]),
        "an anagram": (lambda text: index.anagrams(text, **quickly), [""]),
        "a ladder": (lambda text: index.check(text, **quickly), ["cat "]),
        "a crossword": (lambda text: index.fill(text, **quickly), ["", "...\n"]),
        "a slot": (lambda text: index.candidates("...", text, **quickly), [""]),
        "a square": (lambda text: index.squares(text, **quickly), [""]),
        "a spiral": (lambda text: index.spiral(text, **quickly), [""]),
    }


def seconds_for(parse: Parser, text: str) -> float:
    gc.disable()  # a collection takes longer than most parses
    began = perf_counter()
    with suppress(wordindex.WordIndexError):
        parse(text)
    seconds = perf_counter() - began
    gc.enable()
    return seconds


def growths(parse: Parser, openings: list[str]) -> Iterator[tuple[float, float, str]]:
    """For each text that takes a noticeable time: how much that grows with its length, the time, and its start."""
    for opening, unit, ending in product(openings, UNITS, ENDINGS):
        short, long = (opening + unit * (size // len(unit)) + ending for size in (SHORT, SHORT * TIMES))
        if seconds_for(parse, long) > NOTICEABLE and (seconds := seconds_for(parse, long)) > NOTICEABLE:
            yield seconds / seconds_for(parse, short), seconds, opening[-12:] + unit * 3


def run(bench: Bench) -> None:
    with wordindex.Index(bench.db) as index:
        found = [(*each, name) for name, parser in parsers(index).items() for each in growths(*parser)]
    found.sort(reverse=True)
    for growth, seconds, start, name in [each for each in found if each[0] > MOST_GROWTH] or found[:1]:
        work = f"the parser that slows most: {name}, on {SHORT * TIMES:,} characters of {start!r}"
        ratio = f"{growth:.1f}× the time"
        row(
            work,
            duration(seconds),
            f"{SHORT:,} of them",
            duration(seconds / growth),
            ratio,
            "≤ 8×",
            growth <= MOST_GROWTH,
        )
