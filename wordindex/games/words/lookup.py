"""Finding the word that a user typed, or saying why it is not there."""

from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Jargon, Message, Named, Remedy
from wordindex.store.format import WORD_LETTERS, grade_of

OR_UNLISTED = Message(" To use it anyway, pass ", Remedy("unlisted", True), ".")

_SUGGESTIONS = 5
_LETTERS_TRIED = 100  # of a huge alphabet


def edits(key: str, letters: str) -> dict[str, set[str]]:
    """Every string one move from the key, by move."""
    cuts = [(key[:place], key[place:]) for place in range(len(key) + 1)]
    return {
        "substitute": {head + letter + tail[1:] for head, tail in cuts[:-1] for letter in letters} - {key},
        "insert": {head + letter + tail for head, tail in cuts for letter in letters},
        "delete": {head + tail[1:] for head, tail in cuts[:-1]},
    }


def suggestions(lexicon: Lexicon, key: str) -> list[str]:
    """The best-known words one slip of the hand away."""
    if len(key) > lexicon.reader.longest + 1:
        return []
    swaps = {key[:n] + key[n + 1] + key[n] + key[n + 2 :] for n in range(len(key) - 1)} - {key}
    near = swaps.union(*edits(key, lexicon.alphabet.letters[:_LETTERS_TRIED]).values())
    fit = lexicon.rescoped(clean=True)
    ranked = sorted(
        (other not in swaps, fit.words.rarity(word), other[:1] != key[:1], other, word)
        for other in near
        if (word := fit.find(other))
    )
    return [fit.records.spelling(word) for *_, word in ranked[:_SUGGESTIONS]]


def why_missing(lexicon: Lexicon, key: str, typed: str) -> Message:
    """Why a word is not in the lexicon."""
    scope = lexicon.scope
    if (word := lexicon.words.find(key)) in lexicon.edited.banned:
        as_a_form = f", as a form of {base}" if (base := lexicon.edited.bases[word]) else ""
        return Message(
            f"{typed!r} is banned in this index{as_a_form}.", Jargon(" `wordindex edit --forget` lifts a ban.", "")
        )
    grade = grade_of(lexicon.words.flags(word)) if word else None
    if grade and scope.clean:
        unfit = "left out: in some of its uses it is not fit for a classroom"
        return Message(f"{typed!r} is {'offensive' if grade == 'offensive' else unfit}.")
    widest = lexicon.rescoped(vocab="full", proper=True, phrases=True, min_rating=None)
    if grade and not widest.find(key) and widest.rescoped(offensive=True).find(key):
        return Message(f"{typed!r} is offensive.", " Use ", Remedy("offensive", True), " to allow it.")
    if lexicon.rescoped(min_rating=None).find(key):
        rating = lexicon.rating(word)
        cause = "has no rating" if rating is None else f"is rated {rating}"
        return Message(f"{typed!r} {cause}. To allow it, drop ", Named("min_rating"), ".")
    if lexicon.rescoped(vocab="full").find(key):
        return Message(f"{typed!r} is not a {scope.vocab} word. Use ", Remedy("vocab", "full"), " to allow it.")
    if lexicon.rescoped(vocab="full", proper=True).find(key):
        return Message(f"{typed!r} is a proper noun.", " Use ", Remedy("proper", True), " to allow it.")
    if lexicon.rescoped(vocab="full", phrases=True).find(key):
        return Message(f"{typed!r} is an abbreviation or a phrase.", " Use ", Remedy("phrases", True), " to allow it.")
    if lexicon.rescoped(vocab="full", proper=True, phrases=True).find(key):
        return Message(
            f"{typed!r} is a name of several words.",
            " Use ",
            Remedy("phrases", True),
            " and ",
            Remedy("proper", True),
            " to allow it.",
        )
    near = suggestions(lexicon, key)
    advice = f" Did you mean {', '.join(near)}?" if near else ""
    return Message(f"{typed!r} is not in {scope.dictionary or 'the dictionary'}.{advice}")


def why_no_key(lexicon: Lexicon, typed: str) -> Message:
    """Why something with more than letters in it is no word."""
    return _why_no_phrase(lexicon, typed) or Message(f"{typed!r} is not made of letters alone.")


def _why_no_phrase(lexicon: Lexicon, typed: str) -> Message | None:
    """If it is a phrase that is out of scope."""
    wider = lexicon.rescoped(vocab="full", proper=True, phrases=True, clean=False, offensive=True, edited=False)
    key = wider.alphabet.fold_word(typed)
    if lexicon.alphabet.rules.strip_punctuation or not (word := wider.find(key)):
        return None
    if wider.alphabet.fold(typed.strip()) not in map(wider.alphabet.fold, wider.spellings(word)):
        return None
    if not lexicon.rescoped(vocab="full", phrases=True).find(key):
        return why_missing(lexicon, key, typed)
    return Message(f"{typed!r} is a phrase.", " Use ", Remedy("phrases", True), " to allow it.")


def key_of(lexicon: Lexicon, typed: str) -> str:
    try:
        key = lexicon.alphabet.key(typed)
    except BadInput as error:
        raise BadInput(_why_no_phrase(lexicon, typed) or error.message) from None
    if len(key) > WORD_LETTERS:
        raise BadInput(f"{typed[:20]!r}... has {len(key):,} letters, but a word has at most {WORD_LETTERS}. Check it.")
    return key


def require(lexicon: Lexicon, typed: str, advice: str = "") -> int:
    key = key_of(lexicon, typed)
    if word := lexicon.find(key):
        return word
    require_clean(lexicon, typed)
    raise BadInput(why_missing(lexicon, key, typed), advice)


def require_clean(lexicon: Lexicon, typed: str) -> None:
    """A clean scope refuses a graded word even where a word need not be listed."""
    key = key_of(lexicon, typed)
    if lexicon.scope.clean and (word := lexicon.words.find(key)) and grade_of(lexicon.words.flags(word)):
        raise BadInput(why_missing(lexicon, key, typed))
