"""The queries for a grid's fills, and for the entries that one slot can take."""

from array import array
from collections.abc import Iterator, Sequence
from random import Random

from wordindex.engine.arrays import Ints
from wordindex.engine.domains import Slot, Stock
from wordindex.engine.filler import FILLED, Filler
from wordindex.errors import BadInput
from wordindex.frequency import zipf_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.messages import Adjusted, Message, Named, Remedy
from wordindex.queries.breaks import words_in
from wordindex.queries.fill import Entry, Fill
from wordindex.queries.fill.grid import BLOCK, EMPTY, Grid, Line
from wordindex.requests import FillRequest
from wordindex.results import Results
from wordindex.store.format import vocab_of

MOST_LETTERS = 63
_ENDLESS = 1 << 62
_FAILURES_IN_BETTER_WORDS = 1500  # before more are let in
_WEAKEST = 5


class Filling:
    """An entry that is typed whole is the setter's own. The others are the lexicon's, and never offensive."""

    def __init__(self, lexicon: Lexicon, grid: Grid, request: FillRequest) -> None:
        letters = lexicon.alphabet.letters
        if len(letters) > MOST_LETTERS:
            raise BadInput(
                f"A crossword's alphabet has at most {MOST_LETTERS} letters. Build with a ", Named("language"), "."
            )
        self._lexicon, self._grid, self._request, self._lines = (
            lexicon.rescoped(clean=True),
            grid,
            request,
            grid.lines(),
        )
        self._open = [line for line in self._lines if EMPTY in grid.text_of(line)]
        in_slots = {cell for line in self._lines for cell in line.cells}
        for cell in (cell for cell, letter in enumerate(grid.cells) if letter == EMPTY and cell not in in_slots):
            raise BadInput(f"The cell at {grid.place_of(cell)} is in no entry. Make it a block, or open one beside it.")
        phrases = lexicon.rescoped(phrases=True, proper=True, vocab="full", min_rating=None)
        avoided = map(phrases.alphabet.key, words_in(phrases, request.avoid))
        self._taken = set(filter(None, map(lexicon.words.find, (*avoided, *map(grid.text_of, self._lines)))))
        self._places = array("i", [0]) * (1 << 16)
        for place, letter in enumerate(letters):
            self._places[ord(letter) & 0xFFFF] = place

    def fills(self, every: bool) -> Results[Fill]:
        notes = list[str]()

        def found() -> Iterator[Fill]:
            *better, widest = self._tiers(every)
            for lexicon in better:
                if (filler := self._filler(lexicon)[0]).search(_FAILURES_IN_BETTER_WORDS) == FILLED:
                    yield self._fill(filler.filled())
                    return
            filler = self._filler(widest)[0]
            if filler.search(_ENDLESS) != FILLED:
                notes.append(self._why_none(filler))
                return
            yield self._fill(filler.filled())
            while every and filler.search(_ENDLESS) == FILLED:
                yield self._fill(filler.filled())

        return Results(found(), self._request.limit, self._request.offset, notes=notes)

    def candidates(self, name: str) -> Results[Entry]:
        """For a slot that is typed whole, that entry alone."""
        line = next(
            (
                line
                for line in self._lines
                if line.name == "".join(name.upper().replace("-", " ").split())[: len(line.name)]
            ),
            None,
        )
        if not line:
            names = ", ".join(each.name for each in self._lines[:3])
            raise BadInput(f"The grid has no slot {name!r}. For ", Named("slot"), f", give one such as {names}.")
        notes = list[str]()

        def found() -> Iterator[Entry]:
            filler, stocks = self._filler(self._lexicon)
            if not filler.is_possible:
                notes.append(self._why_none(filler))
            elif line not in self._open:
                yield self._entry(line, self._grid.text_of(line))
            else:
                number, stock = self._open.index(line), stocks[len(line.cells)]
                for word in (word for word in filler.ranked(number) if filler.allows(number, word)):
                    yield self._entry(line, self._lexicon.words.key(stock.id_of(word)))

        return Results(found(), self._request.limit, self._request.offset, notes=notes)

    def _tiers(self, every: bool) -> list[Lexicon]:
        """The best-known or best-rated words first. A tier that adds none is no tier."""
        lexicon, lengths = self._lexicon, {len(line.cells) for line in self._open}
        vocabs = ("basic", "common")[: ("basic", "common", "full").index(lexicon.scope.vocab)] if lexicon.ranked else ()
        tiers = [lexicon]
        for vocab in () if every else reversed(vocabs):
            narrower = lexicon.rescoped(vocab=vocab)
            if any(tiers[0].allowed[length] - narrower.allowed[length] for length in lengths):
                tiers.insert(0, narrower)
        return tiers

    def _filler(self, lexicon: Lexicon) -> tuple[Filler, dict[int, Stock]]:
        width, places, check = len(lexicon.alphabet.letters), lexicon.library.places, self._request.budget.check

        def stock(length: int) -> Stock:
            check()
            taken = {word: False for word in self._taken if word in lexicon.shelves[length].ids}
            return Stock(lexicon.words, lexicon.allowed[length].changed(taken), length, Ints.of(self._places), width)

        stocks, every = Memo(stock), (1 << width) - 1
        slots = [Slot(number, list(line.cells), stocks[len(line.cells)]) for number, line in enumerate(self._open)]
        letters = [
            1 << places[cell] if cell in places else every * (cell in (EMPTY, BLOCK)) for cell in self._grid.cells
        ]
        return Filler(slots, array("Q", letters), Random(str(self._request.seed)).getrandbits(30), check), stocks

    def _fill(self, ids: Sequence[int]) -> Fill:
        words = self._lexicon.words
        grid = self._grid.with_words(list(zip(self._open, map(words.key, ids), strict=True)))
        entries = {line: self._entry(line, grid.text_of(line)) for line in self._lines}
        chosen = sorted(
            zip(self._open, ids, strict=True), key=lambda each: (entries[each[0]].rating or 0, -words.rarity(each[1]))
        )
        ratings = [rating for line, _ in chosen if (rating := entries[line].rating) is not None]
        zipfs = [zipf_of(words.rarity(word)) for word in ids if self._lexicon.ranked and not ratings]
        weakest = tuple(entries[line].word for line, _ in chosen[:_WEAKEST] if self._lexicon.ranked)
        means = (round(sum(each) / len(each), 1) if each else None for each in (ratings, zipfs))
        return Fill(grid.rows(self._lexicon.alphabet), tuple(entries.values()), weakest, *means)

    def _entry(self, line: Line, key: str) -> Entry:
        lexicon, typed = self._lexicon, line not in self._open
        if not (word := lexicon.words.find(key)):
            return Entry(line.name, "".join(lexicon.alphabet.spell(key)), typed=typed)
        rating = lexicon.reader.ratings(range(word, word + 1), lexicon.rated).get(word) if lexicon.rated else None
        vocab = vocab_of(lexicon.words.rarity(word)) if lexicon.ranked else None
        return Entry(line.name, lexicon.spellings(word)[0], rating, vocab, typed)

    def _why_none(self, filler: Filler) -> Message:
        line, scope = self._open[filler.trouble()], self._lexicon.scope
        pattern = "".join(self._lexicon.alphabet.spell(self._grid.text_of(line)))
        slot = f"{line.name} ({pattern}, from {self._grid.place_of(line.cells[0])})"
        cause = (
            f"the corner round {slot} always comes to a dead end"
            if filler.is_possible
            else f"no entry fits {slot} and its crossings"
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
