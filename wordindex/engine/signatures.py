"""Tries of signatures, and the search for all that some tiles can spell.

A letter is its place in the alphabet. A path takes a signature's letters rarest first, so that the branches for
which a rack has no tile are cut off near the root.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence

from wordindex.engine.arrays import Ints, Mask, Pace
from wordindex.engine.found import Found



class SignatureTrie:
    """Nodes are numbered breadth first. Node n is reached by `letters[n]`; its children and words are ranges."""

    def __init__(self, columns: Sequence["array[int]"], alphabet_size: int) -> None:
        self.letters, self.first_children, self.first_words, self.words = map(Ints.of, columns)
        if not self.letters.size:
            raise ValueError("a trie has no root")
        self.letters.require_within(0, alphabet_size)
        self.first_children.require_starts(self.letters.size, self.letters.size)
        self.first_words.require_starts(self.letters.size, self.words.size)


def trie_columns(signatures: Sequence[str], first: int, alphabet: str) -> list["array[int]"]:
    """The trie of the signatures of the words whose ids start at `first`."""
    text = "".join(signatures)
    places = {letter: place for place, letter in enumerate(alphabet)}
    rarest_first = sorted(sorted(set(text)), key=text.count)
    ranks = {ord(letter): rank for rank, letter in enumerate(rarest_first, 1)}
    paths = list(map("".join, map(sorted, "\0".join(signatures).translate(ranks).split("\0"))))
    letters = Ints.of(array("i", [0, *[places[letter] for letter in rarest_first]]))
    return _levelled(paths, Ints.of(array("i", sorted(range(len(paths)), key=paths.__getitem__))), letters, first)


def _levelled(paths: list[str], order: Ints, letter_of_rank: Ints, first: int) -> list["array[int]"]:
    """In sorted order, each path adds a node at every depth beyond what it shares with the one before."""
    shared, depths, before = Ints(order.size), Ints(1), ""
    for place in range(order.size):
        path = paths[order.at[place]]
        depth = 0
        while depth < len(before) and depth < len(path) and ord(before[depth]) == ord(path[depth]):
            depth += 1
        shared.at[place] = depth
        for depth in range(shared.at[place], len(path)):
            depths.push(depth + 1)
        before = path
    vacant = depths.starts(max(map(len, paths)) + 2)  # the next node of each depth
    letters, first_children, nodes = Ints(depths.size), Ints(depths.size + 1), Ints(order.size)
    first_children.at[0], first_children.at[depths.size] = 1, depths.size
    for place in range(order.size):
        path = paths[order.at[place]]
        for depth in range(shared.at[place], len(path)):
            node = vacant.at[depth + 1]
            letters.at[node], first_children.at[node] = letter_of_rank.at[ord(path[depth])], vacant.at[depth + 2]
            vacant.at[depth + 1] += 1
        nodes.at[order.at[place]] = vacant.at[len(path)] - 1
    words = order.sorted_by(nodes)
    for place in range(words.size):
        words.at[place] += first
    return [letters.toarray(), first_children.toarray(), nodes.starts(depths.size).toarray(), words.toarray()]


class Tiles:
    """A rack being played: so many of each letter, and blanks, which are used only when a letter has run out."""

    def __init__(self, letters: str, blanks: int, places: dict[str, int], points: Ints) -> None:
        self._points = points
        self._counts = Ints(self._points.size)
        for letter in letters:
            if letter in places:  # or else no word has it
                self._counts.at[places[letter]] += 1
        self._blanks = blanks
        self._blanks_played = Ints()

    def spell(self, tries: Iterable[SignatureTrie], longest: int, among: Mask, check: Callable[[], None]) -> Found:
        """The words of a mask that the tiles make, by id."""
        self._among = among
        self._pace = Pace(check)
        self._found = Found()
        for self._trie in tries:
            self._visit(0, longest, 0)
        self._found.sort_by_id()
        return self._found

    def _visit(self, node: int, room: int, score: int) -> None:
        """Take the words of a node that has been reached, and go on to each child that a tile is left for."""
        if self._trie.first_words.at[node] < self._trie.first_words.at[node + 1]:
            self._take_words(node, score)
        first, stop = self._trie.first_children.at[node], self._trie.first_children.at[node + 1]
        letters, counts, has_blank = self._trie.letters.at, self._counts.at, self._blanks_played.size < self._blanks
        for child in range(first, stop if room else first):
            letter = letters[child]
            if counts[letter]:
                counts[letter] -= 1
                self._visit(child, room - 1, score + self._points.at[letter])
                counts[letter] += 1
            elif has_blank:
                self._blanks_played.push(letter)
                self._visit(child, room - 1, score)
                self._blanks_played.size -= 1

    def _take_words(self, node: int, score: int) -> None:
        self._pace.spend(1)
        blanks_at = self._noted_blanks() if self._blanks_played.size else 0
        for place in range(self._trie.first_words.at[node], self._trie.first_words.at[node + 1]):
            if self._among.has(self._trie.words.at[place]):
                self._found.add(self._trie.words.at[place], score, blanks_at)

    def _noted_blanks(self) -> int:
        """Add the blanks now played to those found, in the alphabet's order, and say where."""
        blanks, count = self._found.blanks, self._blanks_played.size
        blanks.reserve(count + 1)
        start = blanks.size
        blanks.at[start] = count
        for number in range(count):
            blanks.at[start + 1 + number] = self._blanks_played.at[number]
        blanks.size += count + 1
        blanks.sort_run(start + 1, blanks.size)
        return start
