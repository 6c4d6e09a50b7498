"""Racks: the words that some tiles make, where a blank is any letter and scores nothing."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from wordindex.alphabet import UNKNOWNS, Alphabet, signature
from wordindex.bits import members
from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.options import RackOptions
from wordindex.phrasing import counted, listed
from wordindex.queries import pattern
from wordindex.queries.conditions import Conditions
from wordindex.queries.lookup import why_missing
from wordindex.queries.match import Match
from wordindex.results import Listed
from wordindex.store.lexicon import Lexicon
from wordindex.store.reader import Word
from wordindex.store.shelf import Rent

# Up to this many tiles, looking up each subset in `signatures` is quicker than counting with bitsets.
_MOST_TILES_PROBED = 9
_NO_BLANKS = str.maketrans(dict.fromkeys(UNKNOWNS))


class Rack(NamedTuple):
    letters: str  # sorted
    blanks: int


class Explanation(NamedTuple):
    word: str
    playable: bool
    reason: str


def parse_rack(text: str, alphabet: Alphabet) -> Rack:
    tiles = alphabet.fold_tiles(text)
    if not tiles:
        raise BadInput("The rack is empty. Give its letters, with ? for a blank.")
    letters = tiles.translate(_NO_BLANKS)
    alphabet.require_letters(letters, text, "A rack has letters, and ? for a blank.")
    return Rack(signature(letters), len(tiles) - len(letters))


def playable(lexicon: Lexicon, rack: Rack, options: RackOptions) -> Listed[Match]:
    conditions = Conditions(lexicon, options)
    tiles = len(rack.letters) + rack.blanks
    fewest = tiles if options.get("all_tiles") else 1
    if "pattern" in options:
        tokens = pattern.parse(options["pattern"], lexicon.alphabet)
        board = _on_the_board(tokens)
        conditions.sieves.append(lambda shelf: pattern.matching(tokens, shelf, shelf.everything, conditions.budget))
        lengths = conditions.lengths(len(board) + fewest, len(board) + tiles)
        return conditions.finish(_counted(conditions, rack, board, lengths), usual_sort="score")
    lengths = conditions.lengths(fewest, tiles)
    if rack.blanks or conditions.sieves or tiles > _MOST_TILES_PROBED:
        return conditions.finish(_counted(conditions, rack, "", lengths), usual_sort="score")
    conditions.budget.check()
    return conditions.finish([lexicon.kept(_Prober).matches(rack.letters, lengths)], usual_sort="score")


def explain(lexicon: Lexicon, rack: Rack, typed: str, options: RackOptions) -> Explanation:
    """Whether a rack gives a word under these options, and if not, why."""
    alphabet = lexicon.alphabet
    key = alphabet.key(typed)
    tokens = pattern.parse(options["pattern"], alphabet) if "pattern" in options else [pattern.STAR]
    word = lexicon.find(key)
    if not word:
        return Explanation(typed, False, why_missing(lexicon, key, typed))
    name, shelf = word.spelling, lexicon.shelves[len(key)]
    if not pattern.matching(tokens, shelf, 1 << word.id - shelf.ids.start, Conditions(lexicon, options).budget):
        return Explanation(name, False, f"{name} does not fit the pattern {options['pattern']}")
    needed, held = Counter(key) - Counter(_on_the_board(tokens)), Counter(rack.letters)
    short = needed - held
    if short.total() > rack.blanks:
        needs = listed([f"{needed[letter]} {alphabet.written(letter)}" for letter in short])
        amounts = [held[letter] for letter in short]
        if len(set(amounts)) == 1:
            has = f"{amounts[0]} of each" if len(short) > 1 and amounts[0] else f"{amounts[0] or 'none'}"
        else:
            has = listed([f"{held[letter] or 'no'} {alphabet.written(letter)}" for letter in short])
        blanks = f", and only {counted(rack.blanks, 'blank')}" if rack.blanks else ""
        return Explanation(name, False, f"{name} needs {needs}; the rack has {has}{blanks}")
    if not any(match.key == key for match in playable(lexicon, rack, {**options, "limit": sys.maxsize})):
        return Explanation(name, False, f"the rack makes {name}, but the other options leave it out")
    using = f", with a blank for {listed(list(map(alphabet.written, short.elements())))}" if short else ""
    return Explanation(name, True, f"the rack makes {name}{using}")


def _on_the_board(tokens: pattern.Pattern) -> str:
    return "".join(str(token) for token in tokens if pattern.is_letter(token))


def _bonus(alphabet: Alphabet, tiles_played: int) -> int:
    return alphabet.rules.bonus if alphabet.scored and tiles_played == alphabet.rules.rack_size else 0


class _Prober:
    """Finds a blankless rack's words by looking up each subset of its tiles in `signatures`."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rent = Rent()
        self._loaded = 0  # the longest words in `_by_signature`
        self._by_signature: dict[str, list[tuple[int, Match]]] = {}

    def matches(self, letters: str, lengths: range) -> list[Match]:
        subsets = [""]
        for letter in letters:
            subsets += [subset + letter for subset in subsets]
        if len(letters) > self._loaded and not self._buy(len(letters), rows=len(subsets)):
            words = self._lexicon.within(self._lexicon.reader.words_by_signature(sorted(set(subsets))))
            found = sorted(map(self._numbered, words))
        else:
            found = sorted(chain.from_iterable(filter(None, map(self._by_signature.get, set(subsets)))))
        return [match for _, match in found if len(match[3]) in lengths]

    def _buy(self, longest: int, rows: int) -> bool:
        lexicon = self._lexicon
        lengths = lexicon.lengths(1, longest)
        if not self._rent.time_to_buy(rows, of=sum(len(lexicon.shelves[length].ids) for length in lengths)):
            return False
        for length in lengths[self._loaded :]:
            shelf: dict[str, list[tuple[int, Match]]] = {}
            for word in lexicon.words(length):
                shelf.setdefault(signature(word.key), []).append(self._numbered(word))
            self._by_signature.update(shelf)
        self._loaded = max(self._loaded, longest)
        return True

    def _numbered(self, word: Word) -> tuple[int, Match]:
        bonus = _bonus(self._lexicon.alphabet, len(word.key))
        return word.id, Match(word.spelling, word.score, (), word.key, bonus, word.variants)


class _Tiles:
    """Multisets of letters as bits, one for "a first e", another for "a second e", and so on.

    What a word needs beyond a rack is then one AND, and what that costs is one lookup.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._alphabet = lexicon.alphabet
        self._places = {letter: place for place, letter in enumerate(self._alphabet.letters)}
        self.as_blanks = Memo(self._as_blanks, most=1 << 16)

    def of(self, letters: str) -> int:
        bits, width = 0, len(self._places)
        for letter in letters:
            if letter in self._places:
                bit = 1 << self._places[letter]
                while bits & bit:
                    bit <<= width
                bits |= bit
        return bits

    def view(self, word: Word) -> tuple[int, str, int, str, tuple[str, ...] | None]:
        return self.of(word.key), word.spelling, word.score or 0, word.key, word.variants

    def _as_blanks(self, bits: int) -> tuple[int, tuple[str, ...]]:
        """The points that these tiles would have scored, and their letters."""
        alphabet = self._alphabet
        letters = "".join(alphabet.letters[place] for place in sorted(n % len(self._places) for n in members(bits)))
        return alphabet.score(letters) or 0, alphabet.spell(letters)


def _counted(conditions: Conditions, rack: Rack, board: str, lengths: range) -> Iterator[list[Match]]:
    """A word can be played if all its letters but as many as there are blanks are among the tiles to hand."""
    lexicon = conditions.lexicon
    tiles, scored = lexicon.kept(_Tiles), lexicon.alphabet.scored
    held = Counter(rack.letters + board)
    lacking = ~tiles.of("".join(letter * min(count, lexicon.reader.longest) for letter, count in held.items()))
    as_blanks, new = tiles.as_blanks, tuple.__new__  # a NamedTuple's own constructor is twice as slow
    for shelf, bits in conditions.shelves(lengths):
        bits = shelf.made_from(held, rack.blanks, bits)
        bonus = _bonus(lexicon.alphabet, shelf.length - len(board))
        yield [
            new(
                Match,
                (
                    word,
                    score - lost if scored else None,
                    blanks,
                    key,
                    bonus,
                    variants,
                    None,
                    None,
                    None,
                    None,
                    None,
                ),
            )
            for needs, word, score, key, variants in shelf.pick(bits, tiles.view)
            for lost, blanks in [as_blanks[needs & lacking]]
        ]
