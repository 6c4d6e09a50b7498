"""Finding a grid's fills, and the entries that one slot can take."""

import math
from collections.abc import Iterator

from wordindex.engine.crosswords.filler import Filler
from wordindex.errors import BadInput
from wordindex.games.crossword import Entry, Fill
from wordindex.games.crossword.choosing import Chooser
from wordindex.games.crossword.document import LARGEST_IN_A_FILE, grid_in, is_ipuz
from wordindex.games.crossword.grid import BLOCK, EMPTY, Slot, slot_named
from wordindex.games.crossword.requests import Choices, FillRequest
from wordindex.games.crossword.rules import faults_of
from wordindex.games.crossword.solver import ENDLESS, Chosen, Solver
from wordindex.games.crossword.tiers import Tier
from wordindex.games.words.breaks import words_in
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Adjusted, Message, Named, Remedy
from wordindex.query.results import Results
from wordindex.store.format import vocab_of

MOST_LETTERS = 63
_ANY_DIFFERENCE = 1e-5  # in cost
_WEAKEST = 5
_EVERYDAY = 18  # a rarity: ten uses in a million words. To a setter, a word is none the better for more


def for_filling(lexicon: Lexicon, request: Choices) -> Lexicon:
    """The words that a fill may choose."""
    if len(lexicon.alphabet.letters) > MOST_LETTERS:
        raise BadInput(
            f"A crossword's alphabet has at most {MOST_LETTERS} letters. Build with a ", Named("language"), "."
        )
    return lexicon if request.offensive else lexicon.rescoped(clean=True)


class Filling:
    """The filling of one grid. An entry that is typed whole is the setter's own; the others are clean."""

    def __init__(self, lexicon: Lexicon, request: FillRequest) -> None:
        grid = grid_in(request.rows, lexicon.reader.alphabet)
        self._lexicon, self._request = for_filling(lexicon, request), request
        self._grid, self._slots = grid, grid.slots()
        self._open = [slot for slot in self._slots if EMPTY in grid.text_of(slot)]
        if too_long := [slot.name for slot in self._open if len(slot.cells) > LARGEST_IN_A_FILE]:
            raise BadInput(
                f"{too_long[0]} has over {LARGEST_IN_A_FILE} letters, so cannot be filled. Type its entry whole."
            )
        in_slots = {cell for slot in self._slots for cell in slot.cells}
        if stray := [cell for cell, letter in enumerate(grid.cells) if letter == EMPTY and cell not in in_slots]:
            place = grid.place_of(stray[0])
            raise BadInput(f"The cell at {place} is in no entry. Make it a block, or open one beside it.")
        phrases = lexicon.rescoped(phrases=True, proper=True, vocab="full", min_rating=None)
        avoided = [*map(phrases.alphabet.key, words_in(phrases, request.avoid))]
        self._notes = [
            f"{slot.name} is already in the grid, so is not avoided. Empty its cells to replace it."
            for slot in self._slots
            if grid.text_of(slot) in avoided
        ]
        if {".", "_"} <= (signs := set("".join(row for row in request.rows if not is_ipuz(row)))) and "#" not in signs:
            self._notes.append("Both . and _ are empty cells. Write # for a block.")
        self._about_the_grid = len(self._slots), grid.cells.count(BLOCK), tuple(faults_of(grid))
        taken = set(filter(None, map(lexicon.words.find, (*avoided, *map(grid.text_of, self._slots)))))
        self._chooser = Chooser(self._lexicon, grid, self._open, taken, request)

    def fills(self, every: bool) -> Results[Fill]:
        notes, chooser = list(self._notes), self._chooser

        def found() -> Iterator[Fill]:
            if not every and (chosen := chooser.best()) is not None:
                if clash := next(chooser.clashes.among(chosen), None):
                    notes.append(f"{clash[0].name} and {clash[1].name} repeat a word, but nothing else fills the grid.")
                yield self._fill(chosen)
                return
            solver, filler = chooser.begin()
            if not filler.search(ENDLESS):
                notes.append(self._why_none(solver, filler))
                return
            yield self._fill(chooser.chosen(filler))
            while filler.search(ENDLESS):
                yield self._fill(chooser.chosen(filler))

        return Results(found(), self._request.limit, self._request.offset, notes=notes)

    def if_easy(self, tier: Tier, failures: int) -> Fill | None:
        """A good fill, if a tier gives any before so many dead ends."""
        chosen = self._chooser.if_easy(tier, failures)
        return None if chosen is None else self._fill(chosen)

    def candidates(self, name: str) -> Results[Entry]:
        """The entries that a slot can take, the best first. One that is typed whole has just that entry."""
        slot, notes = slot_named(self._slots, name), list[str]()

        def found() -> Iterator[Entry]:
            solver, filler = self._chooser.begin()
            if not filler.is_possible:
                notes.append(self._why_none(solver, filler))
            elif slot not in self._open:
                yield self._entry(slot, self._grid.text_of(slot))
            else:
                alike, step = (0, _ANY_DIFFERENCE) if self._lexicon.rated else (_EVERYDAY, 1)
                number, stock = self._open.index(slot), solver.stocks[len(slot.cells)]
                for word in (word for word in filler.ranked(number, alike, step) if filler.allows(number, word)):
                    yield self._entry(slot, self._lexicon.words.key(stock.id_of(word)))

        return Results(found(), self._request.limit, self._request.offset, notes=notes)

    def _fill(self, chosen: Chosen) -> Fill:
        words = self._lexicon.words
        grid = self._grid.with_words([(slot, words.key(word)) for slot, word in chosen.items()])
        entries = {slot: self._entry(slot, grid.text_of(slot)) for slot in self._slots}
        rated = {slot: entries[slot].rating for slot in chosen if self._lexicon.rated}
        worst_first = sorted(chosen, key=lambda slot: (rated.get(slot) or 0, -words.rarity(chosen[slot])))
        ratings = [each for each in rated.values() if each is not None]
        rarities = [words.rarity(word) for word in chosen.values() if self._lexicon.ranked and not ratings]
        weakest = tuple(entries[slot].word for slot in worst_first[:_WEAKEST] if self._lexicon.ranked)
        rating, rarity = (round(sum(each) / len(each), 1) if each else None for each in (ratings, rarities))
        return Fill(
            grid.rows(self._lexicon.alphabet), tuple(entries.values()), weakest, rating, rarity, *self._about_the_grid
        )

    def _entry(self, slot: Slot, key: str) -> Entry:
        lexicon, typed = self._lexicon, slot not in self._open
        if not (word := lexicon.words.find(key)):
            return Entry(slot.name, "".join(lexicon.alphabet.spell(key)), typed=typed)
        # Lexicon.rating would load every rating of the length, which takes longer than most fills.
        rating = lexicon.reader.ratings(range(word, word + 1), lexicon.rated).get(word) if lexicon.rated else None
        rating = lexicon.edited.ratings.get(word, rating)
        vocab = vocab_of(lexicon.words.rarity(word)) if lexicon.ranked else None
        return Entry(slot.name, lexicon.spellings(word)[0], rating, vocab, typed)

    def _blamed(self, solver: Solver, filler: Filler) -> tuple[Slot, bool]:
        """A slot that nothing fits even alone; or else, where the search failed, the typed letters that fewest fit."""
        choices = {slot: solver.filler(self._grid, {slot: math.inf}).count(0) for slot in self._open}
        failed = self._open[filler.trouble()]
        near = [
            slot for slot in choices if set(slot.cells) & set(failed.cells) and self._grid.text_of(slot).strip(EMPTY)
        ]
        tightest = min(choices, key=choices.__getitem__)
        return (min(near, key=choices.__getitem__, default=failed), False) if choices[tightest] else (tightest, True)

    def _why_none(self, solver: Solver, filler: Filler) -> Message:
        (slot, alone), scope = self._blamed(solver, filler), self._lexicon.scope
        pattern = "".join(self._lexicon.alphabet.spell(self._grid.text_of(slot)))
        named = f"{slot.name} ({pattern}, from {self._grid.place_of(slot.cells[0])})"
        cause = (
            f"the corner round {named} always comes to a dead end"
            if filler.is_possible
            else f"no entry fits {named}{'' if alone else ' and its crossings'}"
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
