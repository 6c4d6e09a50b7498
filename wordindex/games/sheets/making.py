"""Making each kind of exercise from a spelling list, and saying what it leaves out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from wordindex.errors import BadInput
from wordindex.games.ladder.moves import RESIZING
from wordindex.games.ladder.setting.puzzle import Puzzle
from wordindex.games.sheets import UNUSED, Exercise, Item, Kind
from wordindex.games.sheets.criss_cross import criss_cross, telling_cells
from wordindex.games.sheets.ladders import given_ladders, new_ladders
from wordindex.games.sheets.one_word import Riddler
from wordindex.games.sheets.requests import KINDS, SheetsRequest
from wordindex.games.sheets.spelling_list import Entry, SpellingList
from wordindex.games.sheets.unfit import unfit_in
from wordindex.games.sheets.word_search import LARGEST, Hider, groups_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Named, Remedy
from wordindex.phrasing import listed

MOST_VERSIONS = 40
MISSING = "_"

_LONG = 7  # letters. A scramble of so many gets its clue, even if it has only one answer
_NAMES = {
    "search": "the word search",
    "crisscross": "the criss-cross",
    "scramble": "the scrambles",
    "gaps": "the missing letters",
}


class Pack:
    """`notes` says what the teacher should know, once the exercises have been read."""

    def __init__(self, lexicon: Lexicon, request: SheetsRequest) -> None:
        self._lexicon, self._request, self._kinds = lexicon, request, request.kind or KINDS
        self.list = SpellingList(lexicon, request.words)
        self._entries = [entry for entry in self.list.entries if len(entry.key) > 1]
        self._require_enough()
        self._seed = str(Random().random() if request.seed is None else request.seed)
        self.notes = list(self.list.notes())

    def exercises(self) -> Iterator[Exercise]:
        makers: dict[str, Callable[[Random], Iterable[Exercise]]] = {
            "search": self._word_searches,
            "crisscross": self._criss_cross,
            "scramble": self._scrambles,
            "gaps": self._gaps,
            "ladders": self._ladders,
        }
        for version in range(1, self._request.versions + 1):
            made: list[Exercise] = []
            for kind in self._kinds:
                self._request.budget.check()
                made += makers[kind](Random(f"{self._seed} {version} {kind}"))
            self.notes += [note for note in self._report(made) if note not in self.notes]
            yield from (exercise._replace(version=version) for exercise in made)

    def _require_enough(self) -> None:
        if self._request.versions > MOST_VERSIONS:
            raise BadInput(Named("versions"), f" cannot be above {MOST_VERSIONS}. Ask for fewer.")
        if len(self._entries) < 2:
            found = f"only one word, {self._entries[0].spelling!r}" if self._entries else "no words"
            raise BadInput(f"The list has {found}. Give at least two, with one on each line.")
        longest = max(self._entries, key=lambda entry: len(entry.key))
        if len(longest.key) > LARGEST:
            raise BadInput(
                f"{longest.spelling[:60]!r} is too long for the grid: it has {len(longest.key)} letters, "
                f"and the most is {LARGEST}. Take it out, or put a comma between its words."
            )

    def _word_searches(self, random: Random) -> Iterator[Exercise]:
        keys, alphabet = list(dict.fromkeys(entry.key for entry in self._entries)), self._lexicon.alphabet
        filler = "".join(keys) + "".join(letter * (count or 1) for letter, count in alphabet.counts.items())
        hider = Hider(self._request.age, unfit_in(self._lexicon), filler, random, self._request.budget.check)
        for search in filter(None, map(hider.word_search, groups_of(keys))):
            places = [(entry, search.hidden[entry.key]) for entry in self._entries if entry.key in search.hidden]
            items = [
                Item(entry.spelling, None, None, at.cells[0][0] + 1, at.cells[0][1] + 1, at.direction)
                for entry, at in places
            ]
            yield _exercise("search", items)._replace(rows=self._written(search.rows))

    def _criss_cross(self, random: Random) -> Iterator[Exercise]:
        by_key = {entry.key: entry for entry in reversed(self._entries)}
        slots = criss_cross(list(by_key), random, self._request.budget.check)
        if len(slots) < 2:
            return
        unclued = [slot for slot in slots if not by_key[slot.key].clue]
        told = telling_cells(slots, unclued, self._request.budget.check)
        letters = {cell: letter for slot in slots for cell, letter in zip(slot.cells(), slot.key, strict=True)}
        height, width = (max(cell[axis] for cell in letters) + 1 for axis in (0, 1))
        rows = ["".join(letters.get((row, column), UNUSED) for column in range(width)) for row in range(height)]
        items = [
            Item(
                by_key[slot.key].spelling,
                by_key[slot.key].clue,
                row=slot.row + 1,
                column=slot.column + 1,
                direction="down" if slot.is_down else "across",
                given=tuple(place for place, cell in enumerate(slot.cells()) if cell in told),
            )
            for slot in slots
        ]
        yield self._with_bank("crisscross", items, [by_key[slot.key] for slot in unclued])._replace(
            rows=self._written(rows)
        )

    def _scrambles(self, random: Random) -> Iterator[Exercise]:
        riddler, items, banked = Riddler(self._lexicon, self._entries, self._request.age, random), [], []
        for entry in random.sample(self._entries, len(self._entries)):
            if order := riddler.scramble(entry.key):
                rivals = riddler.anagrams_of(entry.key)
                clue = entry.clue if rivals or len(entry.key) >= _LONG or entry.is_own_clue else None
                banked += [entry] if rivals and not clue else []
                given = self._telling_letters(entry, rivals) if not clue else ()
                items.append(Item(entry.spelling, clue, self._lexicon.alphabet.spell(order), given=given))
        if items:
            yield self._with_bank("scramble", items, banked)

    def _gaps(self, random: Random) -> Iterator[Exercise]:
        riddler, items, banked = Riddler(self._lexicon, self._entries, self._request.age, random), [], []
        for entry in random.sample(self._entries, len(self._entries)):
            missing, rivals = riddler.gaps(entry.key) or ([], set())
            if missing and (entry.clue or not self._telling_letters(entry, rivals)):
                letters = enumerate(self._lexicon.alphabet.spell(entry.key))
                shown = tuple(MISSING if place in missing else letter for place, letter in letters)
                banked += [entry] if rivals and not entry.clue else []
                items.append(Item(entry.spelling, entry.clue if rivals or entry.is_own_clue else None, shown))
        if items:
            yield self._with_bank("gaps", items, banked)

    def _ladders(self, random: Random) -> Iterator[Exercise]:
        given = given_ladders(self._lexicon, self._entries, self._request)
        for ladder in given or new_ladders(self._lexicon, self._entries, self._request, str(random.random())):
            yield Exercise("ladders", rungs_among(self._entries, ladder), ladder=ladder)

    def _telling_letters(self, entry: Entry, rivals: set[str]) -> tuple[int, ...]:
        """The places of the letters that tell a word from those of its rivals that are on the list."""
        others = [each.key for each in self._entries if each.key in rivals]
        return tuple(sorted({next(n for n, letter in enumerate(entry.key) if other[n] != letter) for other in others}))

    def _with_bank(self, kind: Kind, items: list[Item], needed: Sequence[Entry]) -> Exercise:
        words = [item.word for item in items] if self._request.bank else [entry.spelling for entry in needed]
        return _exercise(kind, items)._replace(bank=tuple(sorted(words, key=str.casefold)))

    def _written(self, rows: Sequence[str]) -> tuple[str, ...]:
        """Rows of keys as they are given out, with a letter of several characters in brackets."""
        spell = self._lexicon.alphabet.spell
        return tuple("".join(f"[{letter}]" if letter[1:] else letter for letter in spell(row)) for row in rows)

    def _report(self, made: Sequence[Exercise]) -> Iterator[str]:
        spellings = [entry.spelling for entry in self.list.entries]
        for kind in (kind for kind in self._kinds if kind in _NAMES):
            there = {word for each in made if each.kind == kind for word in each.practised}
            if lacking := [entry.spelling for entry in self._entries if entry.spelling not in there]:
                yield f"Left out of {_NAMES[kind]}: {listed(lacking)}."
        if "ladders" in self._kinds:
            ladders = [each.ladder for each in made if each.ladder]
            yield from report_on_ladders(self._entries, ladders, self._request)
        times = Counter(word for each in made for word in each.practised)
        for count, how in ((0, "Not practised at all"), (1, "Practised only once")):
            words = [word for word in spellings if times[word] == count]
            if words and len(self._kinds) > count + 1:
                yield f"{how}: {listed(words)}."
        if banked := [
            each.spelling for each in self._entries if not each.clue and any(each.spelling in one.bank for one in made)
        ]:
            yield f"In a word bank, for want of a clue: {listed(banked)}. Write yours after the word and a dash."
        if unfit := [each.spelling for each in self._entries if each.key in unfit_in(self._lexicon)]:
            yield f"Used as you gave them, though we would not set them for a classroom: {listed(unfit)}."
        if unknown := [
            each.spelling for each in self._entries if not (each.clue or self._lexicon.words.find(each.key))
        ]:
            yield f"Used as you spelt them, though the dictionary lacks them: {listed(unknown)}."


def rungs_among(entries: Sequence[Entry], ladder: Puzzle) -> tuple[str, ...]:
    return tuple(entry.spelling for entry in entries if entry.key in ladder.keys[1:-1] and entry.spelling.isalpha())


def report_on_ladders(entries: Sequence[Entry], ladders: Sequence[Puzzle], request: SheetsRequest) -> Iterator[str]:
    written = {word for ladder in ladders for word in rungs_among(entries, ladder)}
    ends = {key for ladder in ladders for key in (ladder.keys[0], ladder.keys[-1])}
    others = [entry for entry in entries if entry.spelling not in written]
    if printed := [entry.spelling for entry in others if entry.key in ends]:
        yield f"Only printed as a ladder's end, so not practised there: {listed(printed)}."
    if lacking := [entry.spelling for entry in others if entry.key not in ends]:
        more = Message("; ", Remedy("moves", "substitute,insert,delete"), " may find more")
        words = listed(lacking) if len(lacking) < len(entries) else "any of these words"
        yield Message(f"There is no ladder for {words}", more if request.moves.isdisjoint(RESIZING) else "", ".")


def _exercise(kind: Kind, items: Sequence[Item]) -> Exercise:
    return Exercise(kind, tuple(item.word for item in items), items=tuple(items))
