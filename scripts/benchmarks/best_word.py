"""The peer for piped racks: each line's best word, from a dictionary by signature. Give it a list of a-z words."""

import sys
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from string import ascii_lowercase

TILES = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
POINTS = {letter: points for points, letters in TILES.items() for letter in letters}

words = [word for word in Path(sys.argv[1]).read_text().split() if 2 <= len(word) <= 7]
scored = {"".join(sorted(word)): (sum(map(POINTS.get, word)), word) for word in words}
extras = [
    [("".join(some), sum(map(POINTS.get, some))) for some in combinations_with_replacement(ascii_lowercase, size)]
    for size in range(3)
]

for line in sys.stdin:
    rack = line.strip()
    letters = sorted(rack.replace("?", ""))
    subsets = {"".join(some) for size in range(len(letters) + 1) for some in combinations(letters, size)}
    found = [scored[subset] for subset in subsets if subset in scored]
    for blanks in range(1, rack.count("?") + 1):
        for extra, worth in extras[blanks]:
            hits = filter(None, map(scored.get, map("".join, map(sorted, map(extra.__add__, subsets)))))
            found += [(score - worth, word) for score, word in hits]
    score, word = max(found, default=(0, ""))
    print(f"{rack}\t{word}\t{score}" if word else rack)
