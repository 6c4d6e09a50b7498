"""Timing, and the rows of the table."""

import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

WORDINDEX = str(Path(sys.executable).with_name("wordindex"))

# A child's peak memory starts from its parent's, so commands are launched by a small process.
_LAUNCHER = """
import os, subprocess, sys, time
began = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - began, usage.ru_maxrss, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


class Bench(NamedTuple):
    words: list[str]
    list_path: Path
    db: Path
    folder: Path
    large: Path | None
    census: Path | None
    clues: Path | None
    grids: Path | None
    crossword_list: Path | None
    themes: Path | None
    bees: Path | None
    magpie: Path | None
    wordle: Path | None
    boggle: Path | None


class Ran(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def side_by_side(calls: dict[str, Callable[[Any], Any]], inputs: Sequence[Any]) -> dict[str, float]:
    """Mean seconds a call. They take turns, a tenth of the inputs at a time, so that noise falls on all alike."""
    totals = dict.fromkeys(calls, 0.0)
    for tenth in range(10):
        for name, call in calls.items():
            some = inputs[tenth::10]
            began = perf_counter()
            for value in some:
                call(value)
            totals[name] += perf_counter() - began
    return {name: total / len(inputs) for name, total in totals.items()}


def whole_commands(lines: dict[str, Sequence[object]], times: int, given: str = "") -> dict[str, Ran]:
    """Each command's median time and peak memory, with its output piped. They take turns."""
    runs: dict[str, list[Ran]] = {name: [] for name in lines}
    for _ in range(times):
        for name, line in lines.items():
            done = subprocess.run(
                [sys.executable, "-S", "-c", _LAUNCHER, *map(str, line)], input=given, capture_output=True, text=True
            )
            seconds, peak, status = done.stderr.split()
            require(int(status) in (0, 1), f"{line} exited with {status}")
            runs[name].append(Ran(float(seconds), int(peak) / (1e6 if sys.platform == "darwin" else 1e3), done.stdout))
    return {
        name: Ran(statistics.median(run.seconds for run in each), max(run.megabytes for run in each), each[0].output)
        for name, each in runs.items()
    }


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"The benchmark is void: {fault}")


def installed(program: str) -> str | None:
    found = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not found:
        print(f"({program} is not installed, so its rows are missing)", file=sys.stderr)
    return found


def duration(seconds: float) -> str:
    return (
        f"{seconds * 1e6:.3g} µs"
        if seconds < 0.000995
        else f"{seconds * 1e3:.3g} ms"
        if seconds < 0.995
        else f"{seconds:.3g} s"
    )


def row(work: str, ours: str, peer: str, theirs: str, ratio: str, target: str = "", met: bool | None = None) -> None:
    verdict = {True: "yes", False: "**no**", None: ""}[met]
    print(f"| {work} | {ours} | {peer} | {theirs} | {ratio} | {target} | {verdict} |", flush=True)


def faster(work: str, ours: float, peer: str, theirs: float, target: float | None = None) -> None:
    """A row whose target is to be so many times as fast as the peer."""
    wanted = (f"≥ {target:g}×", theirs / ours >= target) if target else ()
    row(work, duration(ours), peer, duration(theirs), f"{theirs / ours:.2f}× as fast", *wanted)


def within(work: str, ours: float, peer: str, theirs: float, target: float) -> None:
    """A row whose target is to take at most so many times the peer's time."""
    row(
        work,
        duration(ours),
        peer,
        duration(theirs),
        f"{ours / theirs:.2f}× the time",
        f"≤ {target:g}×",
        ours / theirs <= target,
    )


def under(work: str, amount: float, target: float, unit: str = "MB") -> None:
    row(work, f"{amount:.{int(amount < 100)}f} {unit}", "", "", "", f"≤ {target:g} {unit}", amount <= target)
