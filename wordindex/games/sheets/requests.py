"""The options of a pack of sheets."""

from collections.abc import Sequence
from typing import Annotated, cast, get_args

from wordindex.games.ladder.requests import Moving
from wordindex.games.ladder.setting.requests import Difficulty, SheetRequest
from wordindex.games.sheets import Kind
from wordindex.query.fields import Argument, Option, refusal
from wordindex.query.request import Paged, split

KINDS: tuple[Kind, ...] = get_args(Kind)


def _kinds(given: Sequence[str]) -> tuple[Kind, ...]:
    kinds = dict.fromkeys(kind.lower() for kind in split(given))
    if not kinds or not kinds.keys() <= set(KINDS):
        raise refusal("kind", ",".join(given), f"Choose from {','.join(KINDS)}.")
    return cast("tuple[Kind, ...]", tuple(kinds))


class SheetsRequest(Moving, Paged):
    words: Annotated[
        tuple[str, ...], Argument("The spelling words, or a list's text. A clue follows a tab.", "LIST", long=True)
    ]
    kind: Annotated[tuple[str, ...], Option(f"Any of {','.join(KINDS)} (default: all).", "KINDS", parse=_kinds)] = ()
    age: Annotated[int, Option("The children's age, which sets directions and how much is missing.", minimum=1)] = 8
    bank: Annotated[bool, Option("Print every word in a word bank, not only those with no clue.")] = False
    versions: Annotated[int, Option("Make this many different packs, for one class.", minimum=1)] = 1
    seed: Annotated[str | int | None, Option("The same seed, list and index give the same pack.", "SEED")] = None
    difficulty: Annotated[Difficulty | None, Option("How hard the ladders are (default: as easy as can be).")] = None
    ladder: Annotated[
        tuple[str, ...], Option('Your own ladder in place of new ones, such as "cat cot dot". Repeatable.', "WORDS")
    ] = ()
    clean: Annotated[bool, Option("Leave out words that are not for a classroom, as a pack always does.")] = False


class PackRequest(SheetsRequest, SheetRequest):
    pass
