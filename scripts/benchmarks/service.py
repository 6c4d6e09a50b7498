"""The service under load on loopback, against an empty route of the same server."""

import asyncio
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, product, repeat
from pathlib import Path
from random import Random
from time import perf_counter

import psutil

import wordindex
from benchmarks.measure import WORDINDEX, Bench, require, row, under
from benchmarks.queries import BAG

CONNECTIONS, ROUNDS, REQUESTS_A_ROUND = 32, 10, 5_000
SCOPES = 1_000


def mixed(words: list[str]) -> Iterator[str]:
    random = Random(1)
    fives, longer = (
        [word for word in words if len(word) == 5],
        [word for word in words if 5 <= len(word) <= 12],
    )
    while True:
        yield "/v1/ladder?start={}&end={}".format(*random.sample(fives, 2))
        yield f"/v1/rack?letters={''.join(random.sample(BAG, 7))}"
        word = random.choice(longer)
        known = random.sample(range(len(word)), round(len(word) / 3))
        yield f"/v1/pattern?pattern={''.join(x if n in known else '.' for n, x in enumerate(word))}"


async def seconds_for(port: int, paths: list[str]) -> float:
    """A client this plain costs far less than the server, so it is the server that is measured."""

    async def connection(own: list[str]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for path in own:
            writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
            require(head.startswith(b"HTTP/1.1 200") and body.endswith(b"true}"), f"{path} gave {body[:200]}")
        writer.close()

    began = perf_counter()
    await asyncio.wait_for(
        asyncio.gather(*(connection(paths[n::CONNECTIONS]) for n in range(CONNECTIONS) if paths[n:])), 120
    )
    return perf_counter() - began


@contextmanager
def serving(db: Path) -> Iterator[tuple[int, psutil.Process]]:
    """A server's port, and its process."""
    with subprocess.Popen([WORDINDEX, "serve", "--port", "0", "--db", db], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(re.search(r":(\d+)/", server.stdout.readline())[1]), psutil.Process(server.pid)
        finally:
            server.terminate()


def megabytes(server: psutil.Process) -> float:
    return server.memory_info().rss / 1e6


def run(bench: Bench) -> None:
    throughput(bench)
    many_scopes(bench)


def many_scopes(bench: Bench) -> None:
    """Each value of min_rating is a scope of its own, with other words, and each is asked what takes most memory."""
    random, rated, db = Random(1), bench.folder / "rated.csv", bench.folder / "rated.db"
    rated.write_text("word,rating\n" + "".join(f"{word},{random.randrange(2 * SCOPES)}\n" for word in bench.words))
    wordindex.build([rated], db)
    questions = [f"board?position={'15/' * 14}15&rack=retains", "pattern?pattern=q....&sort=probability"]
    with serving(db) as (port, server):
        most = 0.0
        for least, question in product(range(SCOPES), questions):
            asyncio.run(seconds_for(port, [f"/v1/{question}&min_rating={least}"]))
            most = max(most, megabytes(server))
    under(f"HTTP: the most memory over {SCOPES:,} different scopes", most, 400)


def throughput(bench: Bench) -> None:
    with serving(bench.db) as (port, server):
        paths = mixed(bench.words)

        def load(source: Iterator[str]) -> float:
            return asyncio.run(seconds_for(port, list(islice(source, REQUESTS_A_ROUND))))

        load(paths), load(paths)  # the index is loaded as it is used
        before = megabytes(server)
        rounds = [(load(paths), load(repeat("/healthz"))) for _ in range(ROUNDS)]
        after = megabytes(server)
    requests = ROUNDS * REQUESTS_A_ROUND
    ours, empty = (requests / sum(seconds) for seconds in zip(*rounds, strict=True))
    work = f"HTTP: ladders, racks and patterns on {CONNECTIONS} connections"
    row(
        work,
        f"{ours:,.0f}/s",
        "empty route",
        f"{empty:,.0f}/s",
        f"{ours / empty:.0%} of its rate",
        "≥ 40%",
        ours / empty >= 0.4,
    )
    row(
        f"HTTP: memory after {requests:,} of those",
        f"{after:.0f} MB",
        "before",
        f"{before:.0f} MB",
        f"{after / before:.2f}×",
        "≤ 1.05×",
        after / before <= 1.05,
    )
