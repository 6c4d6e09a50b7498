"""Solving an equation: finding words that fit some patterns, where a variable is the same letters in all of them.

The first pattern is matched against each word in turn, binding its variables in every way. A later one is looked up as
soon as all of its letters are known, or else matched against the words that have those that are.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from wordindex.engine.arrays import Pace

LONGEST = 1000  # more letters than any word has


class Piece:
    """A variable, perhaps backwards; or else any one of some letters, of all if there are none; or a star."""

    def __init__(self, variable: int, is_reversed: bool, letters: str, is_star: bool) -> None:
        self.variable, self.is_reversed, self.letters, self.is_star = variable, is_reversed, letters, is_star


class Step:
    """One pattern. `candidates` gives the words that it might be, given the bindings; without it, it is looked up.

    Candidates that are `taken_on_trust` are not matched again.
    """

    def __init__(
        self,
        pieces: list[Piece],
        lengths: range,
        candidates: Callable[[list[str]], Iterable[str]] | None,
        taken_on_trust: bool,
    ) -> None:
        self.pieces, self.shortest, self.stop = pieces, lengths.start, lengths.stop
        self.candidates, self.taken_on_trust = candidates, taken_on_trust

    def whole_variable(self) -> int:
        """The bit of the variable that is all of this pattern, or 0."""
        piece, *others = self.pieces
        is_looked_up = self.candidates is None and not (others or piece.is_reversed)
        return 1 << piece.variable if is_looked_up and piece.variable >= 0 else 0


def spelt(pieces: list[Piece], bound: list[str]) -> str:
    """The letters of some pieces that are all known."""
    text = ""
    for piece in pieces:
        if piece.variable < 0:
            text += piece.letters
        else:
            text += bound[piece.variable][::-1] if piece.is_reversed else bound[piece.variable]
    return text


class Solver:
    """`ranks` has every word in scope. `accepts` tests the bindings of a solution, if there are more conditions."""

    def __init__(
        self,
        steps: list[Step],
        lengths: Sequence[range],
        ranks: Mapping[str, int],
        accepts: Callable[[list[str]], bool] | None,
        check: Callable[[], None],
    ) -> None:
        self._steps, self._ranks, self._accepts, self._pace = steps, ranks, accepts, Pace(check)
        self._shortest, self._stops = [each.start for each in lengths], [each.stop for each in lengths]
        self._bound, self._chosen = [""] * len(lengths), [0] * len(steps)
        self._found: set[tuple[int, ...]] = set()
        self._words = 0  # a bit for each variable that is a word by itself, which is tested as soon as it is bound
        for step in self._steps:
            self._words |= step.whole_variable()

    def solutions(self, first: str) -> set[tuple[int, ...]]:
        """The ranks of the words of each solution that has a given word for the first step."""
        self._found = set()
        self._try(0, first)
        return self._found

    def _try(self, number: int, word: str) -> None:
        step = self._steps[number]
        self._pace.spend(1)
        if step.shortest <= len(word) < step.stop:
            self._chosen[number] = self._ranks[word]
            if step.taken_on_trust:
                self._go_on(number + 1)
            else:
                self._match(number, step.pieces, 0, word, 0)

    def _go_on(self, number: int) -> None:
        if number < len(self._steps):
            step = self._steps[number]
            if step.candidates is not None:
                for word in step.candidates(self._bound):
                    self._try(number, word)
            else:
                word = spelt(step.pieces, self._bound)
                if word in self._ranks:
                    self._try(number, word)
        elif self._accepts is None or self._accepts(self._bound):
            self._found.add(tuple(self._chosen))

    def _match(self, number: int, pieces: list[Piece], place: int, word: str, at: int) -> None:
        """Match the pieces from a place on against a word from a letter on, in every way."""
        self._pace.spend(1)
        if place < len(pieces):
            self._match_piece(number, pieces, place, word, at)
        elif at == len(word):
            self._go_on(number + 1)

    def _match_piece(self, number: int, pieces: list[Piece], place: int, word: str, at: int) -> None:
        piece, left = pieces[place], len(word) - at
        if piece.is_star:
            for size in range(left if place + 1 == len(pieces) else 0, left + 1):
                self._match(number, pieces, place + 1, word, at + size)
        elif piece.variable < 0:
            if left and (not piece.letters or word[at] in piece.letters):
                self._match(number, pieces, place + 1, word, at + 1)
        elif self._bound[piece.variable]:
            known = self._bound[piece.variable]
            if word.startswith(known[::-1] if piece.is_reversed else known, at):
                self._match(number, pieces, place + 1, word, at + len(known))
        else:
            shortest, stop = self._shortest[piece.variable], self._stops[piece.variable]
            for size in range(max(shortest, left) if place + 1 == len(pieces) else shortest, min(stop, left + 1)):
                run = word[at : at + size]
                run = run[::-1] if piece.is_reversed else run
                if not self._words >> piece.variable & 1 or run in self._ranks:
                    self._bound[piece.variable] = run
                    self._match(number, pieces, place + 1, word, at + size)
            self._bound[piece.variable] = ""
