"""What a clue asks for besides its meaning: the lengths at its end, and names and phrases."""

import re
from typing import TypeVar

from wordindex.errors import BadInput
from wordindex.games.words.requests import Clued, Enumerated
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named

R = TypeVar("R", bound=Clued)
E = TypeVar("E", bound=Enumerated)

_LENGTHS = re.compile(r"[(\[] ?([1-9][0-9]?(?:[ ,–-]{1,3}[1-9][0-9]?){0,20})(?: letters)? ?[)\]][\s.?!]*$")


def without_lengths(text: str, request: E) -> tuple[str, E]:
    """A text less the lengths at its end, as in "(3,4)", and the request with those."""
    if not (found := _LENGTHS.search(text)):
        return text, request
    lengths = tuple(map(int, re.findall("[0-9]+", found[1])))
    if request.lengths not in ((), lengths):
        raise BadInput(f"The clue ends with ({found[1]}), which is not as ", Named("lengths"), " has it. Drop one.")
    return text[: found.start()].strip(), request.as_a(type(request), lengths=lengths)


def as_clued(lexicon: Lexicon, request: R) -> tuple[Lexicon, R]:
    """The words to search, and the request with its clue's lengths, as in "(3,4)", taken off and obeyed."""
    if request.means is None:
        return lexicon, request
    given = vars(request)
    wider = {name: given.get(name, True) and not given.get(f"no_{name}") for name in ("proper", "phrases")}
    means, request = without_lengths(request.means, request)
    request = request.as_a(type(request), means=means or None) if means != request.means else request
    return lexicon.rescoped(**wider), request
