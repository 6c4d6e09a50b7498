"""Turning a list's counts, ranks and crossword scores into rarity, and so into vocab."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import Literal

from wordindex.errors import BadInput
from wordindex.frequency import between
from wordindex.ingest import limits
from wordindex.store.format import UNRANKED, USUAL_RATING, VOCAB_RARITY

Measure = Literal["count", "rank", "score"]

BASIC_WORDS, COMMON_WORDS = 12_000, 45_000  # about as many as the built-in dictionary has
BASIC_SCORE, COMMON_SCORE = 60, USUAL_RATING
_SCORES = [(-100, 1), (-BASIC_SCORE, VOCAB_RARITY["basic"]), (-COMMON_SCORE, VOCAB_RARITY["common"]), (0, 95)]

_NUMBER = re.compile(r"[-+]?\d[\d.,' \xa0\u202f]*(?:[eE][-+]?\d+)?%?")
_GROUPED = {mark: re.compile(rf"[1-9]\d\d?(?:\{mark}\d\d\d)+|[1-9](?:\{mark}\d\d\d)+") for mark in ",."}


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def numbers(cells: Sequence[str]) -> list[float | None]:
    """A column's numbers. A comma or point groups thousands if it does so wherever it appears."""
    texts = [re.sub(r"[\s'%]", "", cell) if is_number(cell) else "" for cell in cells]
    for mark, grouped in _GROUPED.items():
        if all(grouped.match(text) and not re.search(rf"\{mark}\d{{4}}", text) for text in texts if mark in text):
            texts = [text.replace(mark, "") for text in texts]
    return [_float(text.replace(",", ".")) for text in texts]


def rarities(values: Sequence[float | None], measure: Measure) -> list[float] | None:
    """Each value's rarity, or None if the values do not tell words apart."""
    if measure == "score":
        return [between(_SCORES, -(COMMON_SCORE if value is None else value)) for value in values]
    sign = 1 if measure == "rank" else -1
    order = sorted(sign * value for value in values if value is not None)
    if not order or order[0] == order[-1]:
        return None
    basic, common = min(BASIC_WORDS, len(order) / 4), min(COMMON_WORDS, len(order) / 2)
    ranks = [(0, 1), (basic, VOCAB_RARITY["basic"]), (common, VOCAB_RARITY["common"]), (len(order), 95)]
    # Words with equal values share the middle of their ranks, so a long tail of ones is not called common.
    places: dict[float, float] = {}
    for place, value in enumerate(order):
        places[value] = (bisect_left(order, value) + place + 1) / 2
    return [UNRANKED if value is None else between(ranks, places[sign * value]) for value in values]


def score_of(rarity: float) -> int:
    """The crossword score that would give a word this rarity, or a little more."""
    return int(-between([(its_rarity, score) for score, its_rarity in _SCORES], rarity))


def rating(score: float | None) -> int:
    if score is not None and abs(score) > limits.RATING:
        raise BadInput(f"it has a score of {score:g}, but the limit is {limits.RATING:,}. Mend that entry.")
    return COMMON_SCORE if score is None else round(score)


def _float(text: str) -> float | None:
    try:
        return float(text)
    except ValueError:
        return None
