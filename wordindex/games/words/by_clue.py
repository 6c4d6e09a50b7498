"""What a clue asks for besides its meaning: the lengths at its end, and names and phrases."""

import re
from typing import TypeVar

from wordindex.errors import BadInput
from wordindex.games.words.requests import Clued
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named

R = TypeVar("R", bound=Clued)

_LENGTHS = re.compile(r"\( ?([1-9][0-9]?(?:[ ,–-]{1,3}[1-9][0-9]?)*) ?\)[\s.?!]*$")


def as_clued(lexicon: Lexicon, request: R) -> tuple[Lexicon, R]:
    """The words to search, and the request with its clue's lengths, as in "(3,4)", taken off and obeyed."""
    if request.means is None:
        return lexicon, request
    given = vars(request)
    wider = {name: given.get(name, True) and not given.get(f"no_{name}") for name in ("proper", "phrases")}
    if found := _LENGTHS.search(request.means):
        lengths = tuple(map(int, re.findall("[0-9]+", found[1])))
        if request.lengths not in ((), lengths):
            raise BadInput(f"The clue ends with ({found[1]}), which is not as ", Named("lengths"), " has it. Drop one.")
        request = request.as_a(type(request), means=request.means[: found.start()].strip() or None, lengths=lengths)
    return lexicon.rescoped(**wider), request
