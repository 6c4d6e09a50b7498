"""Tries of signatures, and the search for all that some tiles can spell.

A letter is its place in the alphabet. A path takes a signature's letters rarest first, so that the branches for
which a rack has no tile are cut off near the root.
"""

from array import array
from collections.abc import Callable, Container, Mapping, Sequence

from wordindex.engine.arrays import Ints, Mask, Pace
from wordindex.engine.found import Found

_MOST_TALLIED = 1000  # points. Higher scores count as this, so the search only passes over less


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
    """The trie of the signatures of the words whose ids start at `first`.

    In sorted order, each path adds a node at every depth beyond what it shares with the one before.
    """
    paths = _Paths(signatures, alphabet)
    order = paths.in_order()
    shared, depths = Ints(order.size), Ints(1)
    for place in range(order.size):
        shared.at[place] = paths.shared(order.at[place - 1], order.at[place]) if place else 0
        for depth in range(shared.at[place], paths.lengths.at[order.at[place]]):
            depths.push(depth + 1)
    vacant = depths.starts(paths.width + 2)  # the next node of each depth
    letters, first_children, nodes = Ints(depths.size), Ints(depths.size + 1), Ints(order.size)
    first_children.at[0], first_children.at[depths.size] = 1, depths.size
    for place in range(order.size):
        path = order.at[place]
        for depth in range(shared.at[place], paths.lengths.at[path]):
            node = vacant.at[depth + 1]
            letters.at[node], first_children.at[node] = paths.letter(path, depth), vacant.at[depth + 2]
            vacant.at[depth + 1] += 1
        nodes.at[path] = vacant.at[paths.lengths.at[path]] - 1
    words = order.sorted_by(nodes)
    for place in range(words.size):
        words.at[place] += first
    return [letters.toarray(), first_children.toarray(), nodes.starts(depths.size).toarray(), words.toarray()]


def anagram_rings(signatures: Sequence[str], first: int) -> "array[int]":
    """For each word, the id of the next with its signature; for the last of those, the first's."""
    following, lasts = Ints(len(signatures)), dict[str, int]()
    for word in range(following.size):
        last = lasts.get(signatures[word], word)
        lasts[signatures[word]] = word
        following.at[word] = first + word if last == word else following.at[last]
        following.at[last] = first + word
    return following.toarray()


class _Paths:
    """Signatures with each letter's rank in its place, 1 for the rarest, sorted and padded with zeros to one width."""

    def __init__(self, signatures: Sequence[str], alphabet: str) -> None:
        text = "".join(signatures)
        rarest_first = sorted(sorted(set(text)), key=text.count)
        self._letters = Ints.of(array("i", [0, *map(alphabet.index, rarest_first)]))
        self.lengths = Ints.of(array("i", map(len, signatures)))
        self.width = max(map(len, signatures))
        self._fill(text.translate({ord(letter): rank for rank, letter in enumerate(rarest_first, 1)}))

    def _fill(self, ranks: str) -> None:
        self._ranks, read = Ints(self.lengths.size * self.width), 0
        for path in range(self.lengths.size):
            for depth in range(self.lengths.at[path]):
                self._ranks.at[path * self.width + depth] = ord(ranks[read + depth])
            self._ranks.sort_run(path * self.width, path * self.width + self.lengths.at[path])
            read += self.lengths.at[path]

    def in_order(self) -> Ints:
        order, column = Ints.upto(self.lengths.size), Ints(self.lengths.size)
        for depth in range(self.width - 1, -1, -1):
            for path in range(column.size):
                column.at[path] = self._ranks.at[path * self.width + depth]
            order = order.sorted_by(column)
        return order

    def shared(self, one: int, other: int) -> int:
        depth, ranks = 0, self._ranks.at
        while depth < self.lengths.at[one] and ranks[one * self.width + depth] == ranks[other * self.width + depth]:
            depth += 1
        return depth

    def letter(self, path: int, depth: int) -> int:
        return self._letters.at[self._ranks.at[path * self.width + depth]]


class TileValues:
    """Each letter's place in the alphabet, its points, and whether a blank may stand for it."""

    def __init__(self, points: Mapping[str, int], not_for_blanks: Container[str]) -> None:
        self.points = Ints.of(array("i", points.values()))
        self.for_blanks = Ints.of(array("i", [letter not in not_for_blanks for letter in points]))
        self.places = {letter: place for place, letter in enumerate(points)}


class Tiles:
    """A rack being played: so many of each letter, and blanks, which are used only when a letter has run out."""

    def __init__(self, letters: str, blanks: int, values: TileValues) -> None:
        self._values = values
        self._points, self._for_blanks = self._values.points, self._values.for_blanks
        self._counts = Ints(self._points.size)
        self._worth = 0
        for letter in letters:
            place = self._values.places.get(letter, -1)
            if place >= 0:  # or else no word has it
                self._counts.at[place] += 1
                self._worth += self._points.at[place]
        self._blanks = blanks
        self._blanks_played = Ints()

    def spell(
        self, tries: list[SignatureTrie], longest: int, among: Mask, best: int, check: Callable[[], None]
    ) -> Found:
        """The words of a mask that the tiles make, in no useful order.

        Once it has the `best` so many, which is one or more, it passes over words that score less than all of those.
        """
        self._among = among
        self._pace = Pace(check)
        self._found = Found()
        self._blanks_played.reserve(longest)
        self._tallies = Ints(min(self._worth, _MOST_TALLIED) + 1)  # of the words found, by score
        self._least, self._places_left = 0, best
        for self._trie in tries:
            self._visit(0, longest, 0, self._worth)
        return self._found

    def _visit(self, node: int, room: int, score: int, reach: int) -> None:
        """Take the words of a node that has been reached, and go on to each child that a tile is left for.

        No word from here can score more than `reach`. Children are in a path's order, so a letter passed is lost.
        """
        first_words, first_children = self._trie.first_words.at, self._trie.first_children.at
        if first_words[node] < first_words[node + 1] and score >= self._least:
            self._take_words(first_words[node], first_words[node + 1], score)
        letters, counts, played = self._trie.letters.at, self._counts.at, self._blanks_played.size
        for child in range(first_children[node], first_children[node + 1] if room else 0):
            letter = letters[child]
            if counts[letter]:
                counts[letter] -= 1
                self._visit(child, room - 1, score + self._points.at[letter], reach)
                counts[letter] += 1
                points = self._points.at[letter]
                reach -= points * counts[letter]
                if reach < self._least:
                    break
            elif played < self._blanks and self._for_blanks.at[letter]:
                self._blanks_played.at[played], self._blanks_played.size = letter, played + 1
                self._visit(child, room - 1, score, reach)
                self._blanks_played.size = played

    def _take_words(self, first: int, stop: int, score: int) -> None:
        self._pace.spend(1)
        blanks_at = self._noted_blanks() if self._blanks_played.size else 0
        tallies, among = self._tallies.at, self._among
        for place in range(first, stop):
            bit = self._trie.words.at[place] - among.first
            if 0 <= bit < among.stop - among.first and among.blocks[bit >> 6] >> (bit & 63) & 1:
                self._found.add(self._trie.words.at[place], score, blanks_at)
                tallies[min(score, _MOST_TALLIED)] += 1
                self._places_left -= 1
        while self._places_left + tallies[self._least] <= 0:
            self._places_left += tallies[self._least]
            self._least += 1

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
