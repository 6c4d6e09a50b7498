"""Between rarity and frequency on the Zipf scale, where 3 is once in a million words and each step is tenfold."""

from collections.abc import Sequence

# English has about as many words above 3.6 and 2.6 as the built-in dictionary calls basic and common.
_ZIPF_AND_RARITY = [(0, 100), (1, 95), (2.6, 35), (3.6, 20), (8, 1)]
_RARITY_AND_ZIPF = [(rarity, zipf) for zipf, rarity in reversed(_ZIPF_AND_RARITY)]


def rarity_of(zipf: float) -> float:
    return between(_ZIPF_AND_RARITY, zipf)


def zipf_of(rarity: float) -> float:
    return between(_RARITY_AND_ZIPF, rarity)


def between(points: Sequence[tuple[float, float]], x: float) -> float:
    """The height at x of the line through the points, level beyond its ends."""
    (x0, y0) = points[0]
    for x1, y1 in points[1:]:
        if x <= x1:
            return y0 + (y1 - y0) * max(x - x0, 0) / (x1 - x0)
        x0, y0 = x1, y1
    return y0
