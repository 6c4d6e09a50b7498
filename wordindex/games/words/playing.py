"""Playing a rack: the words that it makes, alone or through letters on the board."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from wordindex.alphabet import UNKNOWNS, Alphabet
from wordindex.engine.arrays import Mask
from wordindex.engine.patterns import STAR, Pattern, fits, matching
from wordindex.errors import BadInput
from wordindex.games.words import notation
from wordindex.games.words.conditions import conditions_of, lengths_of, meeting
from wordindex.games.words.listing import best_wanted, listing
from wordindex.games.words.matches import Matches
from wordindex.games.words.requests import RackRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.shelf import Shelf

Rack = tuple[str, int]  # its letters, and how many blanks
Places = tuple[int, ...]

_BLANKS = tuple(UNKNOWNS)


def parse_rack(text: str, alphabet: Alphabet) -> Rack:
    tiles = alphabet.fold_tiles(text)
    if not tiles:
        raise BadInput("The rack is empty. Give its letters, with ? for a blank.")
    letters = tiles
    for blank in _BLANKS:
        letters = letters.replace(blank, "")
    alphabet.require_letters(letters, text, "A rack has letters, and ? for a blank.")
    return letters, len(tiles) - len(letters)


def playable(lexicon: Lexicon, rack: Rack, request: RackRequest) -> Matches:
    """The words that a rack makes. Each uses a tile at least; a pattern's letters are on the board already."""
    (letters, blanks), board = rack, ""
    tokens: Pattern = STAR
    conditions, check = conditions_of(lexicon, request), request.budget.check
    if request.pattern is not None:
        tokens = notation.parse(request.pattern, lexicon.alphabet)
        board = on_the_board(tokens)
        conditions.append(partial(_fitting, tokens, check))
    longest = len(board) + len(letters) + blanks
    lengths = lengths_of(lexicon, request, longest if request.all_tiles else len(board) + 1, longest)
    among = lexicon.mask_of(lengths, partial(meeting, conditions)) if conditions else lexicon.masks[lengths]
    found = lexicon.made_from(letters + board, blanks, lengths, among, check, best_wanted(request))
    matches = listing(lexicon, found, request, len(board) + lexicon.alphabet.rules.rack_size)
    if request.places:
        places = [_places(lexicon.words.key(word), letters, tokens, check) for word in matches.ids()]
        of_blanks, of_board = [both[0] for both in places], [both[1] for both in places]
        matches.added = {**matches.added, "blank_places": of_blanks, "board_places": of_board}
    return matches


def _fitting(tokens: Pattern, check: Callable[[], None], shelf: Shelf, words: Mask) -> Mask:
    return matching(tokens, shelf, words, check)


def _places(key: str, letters: str, tokens: Pattern, check: Callable[[], None]) -> tuple[Places, Places]:
    """Where a word has its blanks, as late as they can be, and the board's letters, as early."""
    board: list[int] = []
    for cut in (cut for cut, token in enumerate(tokens) if notation.is_letter(token)):
        board.append(next(place for place in range(len(key)) if _lines_up(tokens, cut, key, place, check)))
    check()
    held, blanks = Counter(letters), []
    for place in (place for place in range(len(key)) if place not in board):
        held[key[place]] -= 1
        if held[key[place]] < 0:
            blanks.append(place)
    return tuple(blanks), tuple(board)


def _lines_up(tokens: Pattern, cut: int, key: str, place: int, check: Callable[[], None]) -> bool:
    """Whether a word fits a pattern with one of its letters on one of the tokens."""
    return fits(tokens[: cut + 1], key[: place + 1], check) and fits(tokens[cut:], key[place:], check)


def on_the_board(tokens: Pattern) -> str:
    return "".join(str(token) for token in tokens if notation.is_letter(token))
