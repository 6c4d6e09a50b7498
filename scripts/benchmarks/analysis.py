"""Self-play, endgames and simulation, beside MAGPIE. The reference answers are for ENABLE."""

import re
import shutil
import subprocess
from array import array
from pathlib import Path
from time import perf_counter

import wordindex
from benchmarks.measure import Bench, require, row, under, within
from wordindex.engine.boards.game import Game
from wordindex.games.board.analyser import Analyser
from wordindex.games.board.position import empty_position
from wordindex.games.board.rules import Rules
from wordindex.games.board.simulation import customs_of
from wordindex.games.board.tiles import places_of

SAMPLES = Path(__file__).parents[2] / "tests" / "samples"
GAMES = 2000
LEXICON = "TWL_BENCH"  # MAGPIE chooses its tiles by how a name begins
ENABLE_WORDS = 172_823


class Magpie:
    """Run in a folder of our own, with a lexicon made from the list and with its own TWL06 leaves."""

    def __init__(self, bench: Bench) -> None:
        self._program, self._folder = bench.magpie.resolve() / "bin" / "magpie", bench.folder / "magpie"
        lexica = self._folder / "data" / "lexica"
        shutil.copytree(bench.magpie / "data", lexica.parent, ignore=shutil.ignore_patterns("lexica"))
        lexica.mkdir()
        shutil.copy(bench.magpie / "data" / "lexica" / "TWL06.klv2", lexica / f"{LEXICON}.klv2")
        (lexica / f"{LEXICON}.txt").write_text("".join(f"{word.upper()}\n" for word in bench.words if len(word) <= 15))
        for kind in ("text2kwg", "text2wordmap"):
            self._run(["convert", kind, LEXICON])

    def seconds_a_turn(self, has_word_map: bool) -> float:
        """Less the time that it takes to start, which a run of one game shows."""
        (starting, _), (seconds, said) = (
            self._run(["autoplay", "games", games, "-seed", 1, *self._settings(has_word_map)]) for games in (1, GAMES)
        )
        return (seconds - starting) / int(re.search(r"Turns Played: (\d+)", said)[1])

    def seconds_to_solve(self, position: str) -> float:
        """By its own clock, which leaves out loading its lexicon."""
        settings = ["set", *self._settings(True), "-eplies", 25, "-mode", "sync", "-ttfraction", 0.05]
        _, said = self._run(settings, f"cgp {position}\nendgame\nquit\n")
        return float(re.findall(r"time: ([\d.]+)s", said)[-1])

    def _settings(self, has_word_map: bool) -> list[str]:
        return ["-lex", LEXICON, "-threads", "1", "-wmp", str(has_word_map).lower(), "-savesettings", "false"]

    def _run(self, arguments: list[object], given: str = "") -> tuple[float, str]:
        began, line = perf_counter(), [self._program, *map(str, arguments)]
        done = subprocess.run(line, cwd=self._folder, input=given, capture_output=True, text=True, check=True)
        return perf_counter() - began, done.stdout


def run(bench: Bench) -> None:
    index, magpie = wordindex.Index(bench.db), bench.magpie and Magpie(bench)
    if magpie:
        ours = _seconds_a_turn(index)
        within("a turn of self-play", ours, "MAGPIE without its word map", magpie.seconds_a_turn(False), 1)
        within("the same", ours, "MAGPIE with it", magpie.seconds_a_turn(True), 1)
    if len(bench.words) == ENABLE_WORDS:
        _endgames(index, magpie)
        _simulations(index)


def _seconds_a_turn(index: wordindex.Index) -> float:
    analyser = Analyser(index.lexicon(), Rules())
    empty = empty_position(analyser.layout)
    start = empty.cells, [], [], places_of(analyser.unseen(empty)), 0
    game, turns, began = Game(analyser.table, customs_of(analyser), start, lambda: None), 0, perf_counter()
    for seed in range(GAMES):
        game.play_out(None, 1000, array("Q", [seed]))
        turns += game.turns
    return (perf_counter() - began) / turns


def _endgames(index: wordindex.Index, magpie: Magpie | None) -> None:
    endgames, began = _rows("endgames.tsv"), perf_counter()
    for position, value, *_ in endgames:
        require(index.endgame(position)[:2] == (int(value), True), f"{position} is not worth {value}")
    ours = perf_counter() - began
    if magpie:
        theirs = sum(magpie.seconds_to_solve(position) for position, *_ in endgames)
        within(f"{len(endgames)} endgames, each exact", ours, "MAGPIE", theirs, 3)


def _simulations(index: wordindex.Index) -> None:
    simulations, close, times = _rows("simulations.tsv"), 0, []
    for position, plays in simulations:
        wins = {" ".join(play.split()[:-2]): float(play.split()[-2]) for play in plays.split(", ")}
        began = perf_counter()
        first = next(index.simulate(position))
        times.append(perf_counter() - began)
        close += wins.get(f"{first.square} {first.word}", -100) >= max(wins.values()) - 1
    work = "`simulate`: its first play is within a point of MAGPIE's best"
    row(work, f"{close} of {len(simulations)}", "", "", "", "≥ 36", close >= 36)
    under("`simulate`: the slowest of those, on all cores", max(times), 3, "s")


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (SAMPLES / name).read_text().splitlines()[1:]]
