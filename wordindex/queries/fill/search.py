"""The queries for a grid's fills, and for the entries that one slot can take."""

import math
from collections.abc import Iterator

from wordindex.engine.filler import Filler
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Adjusted, Message, Named, Remedy
from wordindex.queries.breaks import words_in
from wordindex.queries.fill import Entry, Fill
from wordindex.queries.fill.grid import EMPTY, Grid, Line, line_named
from wordindex.queries.fill.polish import Chosen, polished
from wordindex.queries.fill.solver import Solver
from wordindex.queries.fill.tiers import Tier, better_tiers
from wordindex.requests import FillRequest
from wordindex.results import Results
from wordindex.store.format import vocab_of

MOST_LETTERS = 63
_ENDLESS = 1 << 62
_FAILURES_IN_BETTER_WORDS = 4000  # before more are let in. 10,000 gained little on newspaper grids
_WEAKEST = 5
_EVERYDAY = 18  # a rarity: ten uses in a million words. To a setter, a word is none the better for more


class Filling:
    """An entry that is typed whole is the setter's own. The others are the lexicon's, and never offensive."""

    def __init__(self, lexicon: Lexicon, grid: Grid, request: FillRequest) -> None:
        if len(lexicon.alphabet.letters) > MOST_LETTERS:
            raise BadInput(
                f"A crossword's alphabet has at most {MOST_LETTERS} letters. Build with a ", Named("language"), "."
            )
        self._lexicon, self._request = lexicon.rescoped(clean=True), request
        self._grid, self._lines = grid, grid.lines()
        self._open = [line for line in self._lines if EMPTY in grid.text_of(line)]
        in_slots = {cell for line in self._lines for cell in line.cells}
        for cell in (cell for cell, letter in enumerate(grid.cells) if letter == EMPTY and cell not in in_slots):
            raise BadInput(f"The cell at {grid.place_of(cell)} is in no entry. Make it a block, or open one beside it.")
        phrases = lexicon.rescoped(phrases=True, proper=True, vocab="full", min_rating=None)
        avoided = [*map(phrases.alphabet.key, words_in(phrases, request.avoid))]
        self._notes = [
            f"{line.name} is already in the grid, so is not avoided. Empty its cells to replace it."
            for line in self._lines
            if grid.text_of(line) in avoided
        ]
        self._taken = set(filter(None, map(lexicon.words.find, (*avoided, *map(grid.text_of, self._lines)))))

    def fills(self, every: bool) -> Results[Fill]:
        notes = list(self._notes)

        def found() -> Iterator[Fill]:
            for tier in () if every else better_tiers(self._lexicon, {len(line.cells) for line in self._open}):
                if (filler := self._begin(tier)[1]).search(_FAILURES_IN_BETTER_WORDS):
                    yield self._fill(self._chosen(filler))
                    return
            solver, filler = self._begin(self._lexicon.allowed)
            if not filler.search(_ENDLESS):
                notes.append(self._why_none(solver, filler))
            elif not every:
                yield self._fill(polished(solver, self._lexicon, self._grid, self._chosen(filler)))
            else:
                yield self._fill(self._chosen(filler))
                while filler.search(_ENDLESS):
                    yield self._fill(self._chosen(filler))

        return Results(found(), self._request.limit, self._request.offset, notes=notes)

    def candidates(self, name: str) -> Results[Entry]:
        """For a slot that is typed whole, that entry alone."""
        line, notes = line_named(self._lines, name), list[str]()

        def found() -> Iterator[Entry]:
            solver, filler = self._begin(self._lexicon.allowed)
            if not filler.is_possible:
                notes.append(self._why_none(solver, filler))
            elif line not in self._open:
                yield self._entry(line, self._grid.text_of(line))
            else:
                alike = 0 if self._lexicon.rated else _EVERYDAY
                number, stock = self._open.index(line), solver.stocks[len(line.cells)]
                for word in (word for word in filler.ranked(number, alike) if filler.allows(number, word)):
                    yield self._entry(line, self._lexicon.words.key(stock.id_of(word)))

        return Results(found(), self._request.limit, self._request.offset, notes=notes)

    def _begin(self, tier: Tier) -> tuple[Solver, Filler]:
        solver = Solver(self._lexicon, tier, self._taken, self._request)
        return solver, solver.filler(self._grid, dict.fromkeys(self._open, math.inf))

    def _chosen(self, filler: Filler) -> Chosen:
        return dict(zip(self._open, filler.filled(), strict=True))

    def _fill(self, chosen: Chosen) -> Fill:
        words = self._lexicon.words
        grid = self._grid.with_words([(line, words.key(word)) for line, word in chosen.items()])
        entries = {line: self._entry(line, grid.text_of(line)) for line in self._lines}
        worst_first = sorted(chosen, key=lambda line: (entries[line].rating or 0, -words.rarity(chosen[line])))
        ratings = [rating for line in chosen if (rating := entries[line].rating) is not None]
        rarities = [words.rarity(word) for word in chosen.values() if self._lexicon.ranked and not ratings]
        weakest = tuple(entries[line].word for line in worst_first[:_WEAKEST] if self._lexicon.ranked)
        means = (round(sum(each) / len(each), 1) if each else None for each in (ratings, rarities))
        return Fill(grid.rows(self._lexicon.alphabet), tuple(entries.values()), weakest, *means)

    def _entry(self, line: Line, key: str) -> Entry:
        lexicon, typed = self._lexicon, line not in self._open
        if not (word := lexicon.words.find(key)):
            return Entry(line.name, "".join(lexicon.alphabet.spell(key)), typed=typed)
        # Lexicon.rating would load every rating of the length, which takes longer than most fills.
        rating = lexicon.reader.ratings(range(word, word + 1), lexicon.rated).get(word) if lexicon.rated else None
        vocab = vocab_of(lexicon.words.rarity(word)) if lexicon.ranked else None
        return Entry(line.name, lexicon.spellings(word)[0], rating, vocab, typed)

    def _blamed(self, solver: Solver, filler: Filler) -> tuple[Line, bool]:
        """A slot that nothing fits even alone; or else, where the search failed, the typed letters that fewest fit."""
        choices = {line: solver.filler(self._grid, {line: math.inf}).count(0) for line in self._open}
        failed = self._open[filler.trouble()]
        near = [
            line for line in choices if set(line.cells) & set(failed.cells) and self._grid.text_of(line).strip(EMPTY)
        ]
        tightest = min(choices, key=choices.__getitem__)
        return (min(near, key=choices.__getitem__, default=failed), False) if choices[tightest] else (tightest, True)

    def _why_none(self, solver: Solver, filler: Filler) -> Message:
        (line, alone), scope = self._blamed(solver, filler), self._lexicon.scope
        pattern = "".join(self._lexicon.alphabet.spell(self._grid.text_of(line)))
        slot = f"{line.name} ({pattern}, from {self._grid.place_of(line.cells[0])})"
        cause = (
            f"the corner round {slot} always comes to a dead end"
            if filler.is_possible
            else f"no entry fits {slot}{'' if alone else ' and its crossings'}"
        )
        if scope.min_rating:
            advice = Message(" Lower ", Adjusted("min_rating", max(scope.min_rating - 10, 0)), " for more entries.")
        elif scope.vocab != "full":
            advice = Message(" Try ", Remedy("vocab", "full"), ".")
        elif not (scope.phrases and scope.proper):
            advice = Message(" For more entries, try ", Remedy("phrases", True), " and ", Remedy("proper", True), ".")
        else:
            advice = Message()
        return Message(f"The grid cannot be filled: {cause}. Change a letter or add a block there.", advice)
