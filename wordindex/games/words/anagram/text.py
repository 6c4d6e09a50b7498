"""Reading the text that an anagram is made from."""

import re

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.games.words.anagram import MOST_LETTERS
from wordindex.games.words.playing import Rack
from wordindex.messages import Message, Named
from wordindex.phrasing import listed

_BLANKS = "?_"
_QUESTION = re.compile(
    r"(?=[^?_]*\w\w)[^?_\s]++\s[^?_]*[^\W_]\?[\"”’')\s]*$"
)  # some words, with a mark straight after the last
_NOT_A_BLANK = "The ? at the end is taken for a question mark. For a blank, put a space before it."
# What means something in a pattern. A full stop before a space is plainly only a full stop.
_SIGNS = re.compile(r"[\[\]*@#]|\.(?!\s)")


def parse_text(text: str, alphabet: Alphabet) -> tuple[Rack, list[str]]:
    """Its letters and blanks; and a note, if it has signs that may have been meant for more than punctuation."""
    folded = alphabet.fold(text)
    letters = "".join(char for char in folded if char.isalnum() or alphabet.is_key(char))
    alphabet.require_letters(letters, text, "Spell numbers out, or leave it out.")
    is_a_question = bool(_QUESTION.match(folded.strip()))
    blanks = sum(map(folded.count, _BLANKS)) - is_a_question
    if not 0 < len(letters) + blanks <= MOST_LETTERS:
        raise BadInput(f"The text has {len(letters) + blanks} letters. Give from 1 to {MOST_LETTERS}.")
    signs = list(map(repr, dict.fromkeys(_SIGNS.findall(folded))))
    advice = Message(" For an unknown letter write ?, and for crossing letters use ", Named("pattern"), ".")
    notes: list[str] = [Message(f"Ignored {listed(signs)} in the text.", advice)] if signs else []
    return (letters, blanks), [*notes, _NOT_A_BLANK] if is_a_question else notes
