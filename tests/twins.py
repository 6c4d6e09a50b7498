"""Slow, plain versions of each search, for the fast ones to be compared with."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, permutations, product

from hypothesis import strategies as st

LETTERS = "abcde"
POINTS = {"a": 1, "b": 3, "c": 4, "d": 2, "e": 1}
BAG = "aaabccddeeee??"


def texts(shortest, longest, letters=LETTERS):
    return st.text(letters, min_size=shortest, max_size=longest)


def strings(length, letters):
    return ["".join(each) for each in product(letters, repeat=length)]


def dictionaries(shortest, longest, letters=LETTERS, fewest=8, most=30):
    return st.sets(texts(shortest, longest, letters), min_size=fewest, max_size=most)


def is_step(one, other, moves):
    return _is_step(one, other, tuple(moves))


@lru_cache(100_000)
def _is_step(one, other, moves):
    def drops(long, short):
        return any(long[:n] + long[n + 1 :] == short for n in range(len(long)))

    return one != other and (
        ("substitute" in moves and len(one) == len(other) and sum(map(str.__ne__, one, other)) == 1)
        or ("insert" in moves and drops(other, one))
        or ("delete" in moves and drops(one, other))
        or ("anagram" in moves and sorted(one) == sorted(other))
    )


def ladders(words, start, end, moves=("substitute",), via=()):
    """Every shortest ladder through the via words in order, by growing every path a step at a time."""
    paths = [(start,)]
    while paths:
        done = [p for p in paths if p[-1] == end and [w for w in p if w in via] == list(via)]
        if done:
            return set(done)
        seen = set() if via else {word for path in paths for word in path}
        paths = [
            (*p, w) for p in paths if p[-1] != end for w in words - seen if w not in p and is_step(p[-1], w, moves)
        ]
    return set()


def distances(words, start):
    found = {start: 0}
    for word in (queue := [start]):
        for other in words:
            if other not in found and is_step(word, other, ["substitute"]):
                found[other] = found[word] + 1
                queue.append(other)
    return found


def graph(words):
    """The counts of words, edges, components, the largest and the aloof; the aloof words; the farthest pairs."""
    reach = {word: distances(words, word) for word in words}
    sizes = [len(component) for component in {frozenset(each) for each in reach.values()}]
    edges = sum(list(each.values()).count(1) for each in reach.values()) // 2
    most = max(max(each.values()) for each in reach.values())
    return (
        (len(words), edges, len(sizes), max(sizes), sizes.count(1)),
        sorted(word for word in words if len(reach[word]) == 1),
        sorted((a, b, most) for a in words for b in reach[a] if a < b and reach[a][b] == most),
    )


def fits(word, pattern, bound=()):
    """Whether a word fits a pattern, by trying every way."""
    if not pattern:
        return not word
    token = re.match(r"\[.*?\]|.", pattern)[0]
    rest, known = pattern[len(token) :], dict(bound)
    if token == "*":
        return any(fits(word[n:], rest, bound) for n in range(len(word) + 1))
    if not word:
        return False
    if token.isdigit():
        free = token not in known and word[0] not in known.values()
        return (free or known.get(token) == word[0]) and fits(word[1:], rest, {**known, token: word[0]})
    regex = {"?": ".", "@": "[ae]", "#": "[^ae]"}.get(token, token.replace("!", "^"))
    return bool(re.fullmatch(regex, word[0])) and fits(word[1:], rest, bound)


def rack(words, tiles, pattern="*"):
    """Word -> score, the blanks' letters and the number of tiles played."""
    board = Counter(re.sub(r"\[.*?\]|[^a-e]", "", pattern))
    found = {}
    for word in words:
        played = Counter(word) - board
        blanks = sorted((played - Counter(tiles)).elements())
        if fits(word, pattern) and played and len(blanks) <= tiles.count("?"):
            found[word] = (
                sum(map(POINTS.get, word)) - sum(map(POINTS.get, blanks)),
                tuple(blanks),
                played.total(),
            )
    return found


def passes(word, score, words, conditions):
    vowels = sum(letter in "ae" for letter in word)
    anagrams = sum(sorted(other) == sorted(word) for other in words) - 1
    values = {"length": len(word), "score": score, "vowels": vowels, "anagrams": anagrams}
    tests = {
        "contains": lambda letters: all(word.count(x) >= letters.count(x) for x in letters),
        "without": lambda letters: all(word.count(x) < letters.count(x) for x in letters),
        "only": lambda letters: set(word) <= set(letters),
        **{f"min_{name}": value.__ge__ for name, value in values.items()},
        **{f"max_{name}": value.__le__ for name, value in values.items()},
    }
    return all(tests[name](wanted) for name, wanted in {"min_length": 2, **conditions}.items())


def ways_to_draw(word):
    return sum((Counter(word) - Counter(hand)).total() == hand.count("?") for hand in combinations(BAG, len(word)))


def anagrams(words, text, most):
    usable = sorted(word for word in words if len(word) > 1 and not Counter(word) - Counter(text))
    phrases = (p for count in range(1, most + 1) for p in combinations_with_replacement(usable, count))
    return sorted(phrase for phrase in phrases if sorted("".join(phrase)) == sorted(text))


def squares(words, height, width, double=False, distinct=False):
    found = []
    for rows in product(sorted(word for word in words if len(word) == width), repeat=height):
        columns = tuple(map("".join, zip(*rows, strict=True)))
        used = rows + columns if double else rows
        if (set(columns) <= words if double else rows == columns) and not (distinct and len(set(used)) < len(used)):
            found.append(rows)
    return found


@cache
def spiral_walks():
    """Every walk over a 3x3 grid that starts in a corner and visits the centre last."""
    ring = [cell for cell in range(9) if cell != 4]

    def touch(a, b):
        return abs(a // 3 - b // 3) + abs(a % 3 - b % 3) == 1

    return [(*w, 4) for w in permutations(ring) if w[0] % 2 == 0 and all(map(touch, w, w[1:]))]


def spirals(words, rows):
    """Each word with a grid that it fills."""
    nines = [word for word in words if len(word) == 9]
    grids = ((w, "".join(w[walk.index(cell)] for cell in range(9))) for w in nines for walk in spiral_walks())
    return sorted((word, grid) for word, grid in grids if fits(grid, "".join(rows)))


def entries_in(rows):
    """A crossword's, across and then down."""
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return [run for line in lines for run in line.split("#") if len(run) > 1]


def fills(words, rows, letters):
    """Every way to write letters in the empty cells."""
    text, typed = "/".join(rows), entries_in(rows)
    for some in product(letters, repeat=text.count(".")):
        filled = text.replace(".", "{}").format(*some).split("/")
        entries = entries_in(filled)
        chosen = [entry for entry, given in zip(entries, typed, strict=True) if "." in given]
        if all(entry in words and entries.count(entry) == 1 for entry in chosen):
            yield tuple(filled)
