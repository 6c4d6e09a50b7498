"""What a service is started with, and the limits that it puts on every request."""

from typing import NamedTuple

MOST_RESULTS = 10_000
LONGEST_QUERY_STRING = 8_000
LARGEST_BODY = 2_000_000  # bytes
LONGEST_VALUE = 500  # of any parameter that is not declared to be long
MOST_VALUES = 400  # of a repeatable parameter
LARGEST_NUMBER = 1_000_000_000
HEAVY_SEARCHES = 2  # at once, in each worker process


class Settings(NamedTuple):
    db: str
    timeout: float = 10
    allow_sql: bool = False
    cors: tuple[str, ...] = ()
    hosts: tuple[str, ...] | None = None  # the names to answer under, besides localhost and addresses; None for any
