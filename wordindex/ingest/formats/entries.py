"""What lists put in and round an entry, whatever their shape: marks, numbers, other spellings and cross-references."""

import re
from collections.abc import Callable
from itertools import pairwise

from wordindex.alphabet import Alphabet
from wordindex.ingest.listing import Listing, Reading, bare, is_word, mostly, nearly_all

Rule = Callable[[Listing, Reading], Listing]

_HOMOGRAPH = re.compile(r"([^\W\d_¹²³⁴]{2,}) ?([1-6¹²³⁴])(?: \(.*\))?")
_OPTIONAL = re.compile(r"([^\W\d_]+)\(([^\W\d_]{1,2})\)([^\W\d_]+)")  # colo(u)r
_ENDINGS = re.compile(r"([^\W\d_]++)( ?)\(([^()]{1,60})\)")  # forward(s), or equip (-ped, -ment)
_LABELS = "n v a m f vb vt vi pl adj adv art aux det num sing prep pron conj abbr noun verb uk us br am bre ame"
# Endings that are added to a word, perhaps after doubling its last letter. Others replace a part of it, as -euse does.
_ADDED = re.compile(
    r"(?:[bdglmnprst]?(?:ed|ing|er|est|y|e|able)|i(?:es|ed|er|est|ly|ness|on|ty|ve|n)|[ds]|es|ly|al(?:ly)?|or|ous"
    r"|ment|ness|ation|ful|less|ward)s?"
)
_REFERENCE = re.compile(r"[{<]([^{}<>=]+)=[a-z]+[}>]")  # Zyzzyva's {bed=n}
_SOUNDS = re.compile(r"(?:[A-Z]{1,2}[0-2]?\b ?)++|/.+/|.*[ˈˌː].*")
_SHARED_START = 3  # letters, for what a slash parts to be one word's spellings rather than a phrase


def undressed(listing: Listing, reading: Reading) -> Listing:
    for rule in _RULES if listing.definitions or not all(map(str.isalpha, listing.words)) else ():
        listing = rule(listing, reading)
    return listing


def with_tiles_spelt(text: str, alphabet: Alphabet) -> str:
    """Study programs write a letter such as ch as a digit, or in brackets."""
    if long := "|".join(re.escape(letter) for letter in alphabet.rules.letters if len(letter) > 1):
        text = re.sub(rf"(?i)\[({long})\]", r"\1", text)
    digits = "".join(alphabet.rules.digits)
    if not (digits and re.search(rf"[{digits}][^\W\d_]", text)):
        return text
    table = str.maketrans(dict(alphabet.rules.digits))

    def spelt(word: re.Match[str]) -> str:
        is_coded = not word[0].isdecimal() and (letters := word[0].translate(table)).isalpha()
        return word[0] if not is_coded else letters.upper() if word[0].isupper() else letters

    return re.sub(rf"\b(?![ABC][12]\b)(?=\w*[{digits}])\w+", spelt, text)


def _optional_letters(listing: Listing, _: Reading) -> Listing:
    def spellings(entry: str) -> list[str]:
        found = _OPTIONAL.fullmatch(entry)
        return [found[1] + found[3], "".join(found.groups())] if found else [entry]

    return listing.respelt(spellings, "(")


def _optional_endings(listing: Listing, _: Reading) -> Listing:
    """accident(ally) is two words, and equip (-ped, -ment) is three; but run(v) and bank (river) are one each."""

    def spellings(entry: str) -> list[str]:
        if not (found := _ENDINGS.fullmatch(entry)):
            return [entry]
        stem, is_joined = found[1], not found[2]
        forms = [stem]
        for text in (text.strip() for text in re.split("[,/]", found[3])):
            ending = text.lstrip("-–")
            if _ADDED.fullmatch(ending.lower()) and not (ending == "ive" and stem.endswith("f")):
                forms.append(_with_ending(stem, ending))
            elif ending != text or (is_joined and text.isalpha() and text.lower() not in _LABELS.split()):
                forms.append(f"{stem} + {ending}")  # which is no word, so is skipped and reported
        return forms if forms[1:] else [entry]

    return listing.respelt(spellings, "(")


def _with_ending(stem: str, ending: str) -> str:
    """A stem and an ending joined, as English spells them: baby and -ies, make and -ing."""
    drops_y = stem.endswith("y") and ending.startswith(("ie", "il", "ine"))
    drops_e = stem.endswith("e") and (ending.startswith("e") or (ending == "ing" and stem[-2:-1] not in "eoy"))
    return (stem[:-1] if drops_y or drops_e else stem) + ending


def _marks(listing: Listing, reading: Reading) -> Listing:
    """A colon is one too; and an exclamation mark, unless punctuation is to be kept."""
    marks = ":" if reading.phrases else ":!"
    return listing._replace(
        words=[word if word.isalpha() else bare(word.rstrip(marks) or word) for word in listing.words]
    )


def _homograph_numbers(listing: Listing, _: Reading) -> Listing:
    """tear1 and tear2, or close 1 and close 2. A list that has no such pair means its digits."""
    found = {entry: each for entry in listing.words if not entry.isalpha() and (each := _HOMOGRAPH.fullmatch(entry))}
    if found and not any(one.endswith(" 1") and other == one[:-1] + "2" for one, other in pairwise(listing.words)):
        # Week 1 and Week 2 are headings, with words between them.
        found = {entry: each for entry, each in found.items() if each.start(2) == each.end(1)}
    seconds = {each[1] for each in found.values() if each[2] in "2²"}
    if not seconds or seconds.isdisjoint([*listing.words, *(each[1] for each in found.values() if each[2] in "1¹")]):
        return listing
    stems = {entry: each[1] for entry, each in found.items() if each[2] in "1¹2²" or each[1] in seconds}
    return listing._replace(words=[stems.get(entry, entry) for entry in listing.words])


def _slashed_spellings(listing: Listing, reading: Reading) -> Listing:
    """harbor/harbour; but not km/h, nor cat/SM, nor AC/DC where that can be a phrase."""
    in_capitals = all(map(str.isupper, filter(str.isalpha, listing.words)))

    def spellings(entry: str) -> list[str]:
        parts = [part.strip() for part in entry.split("/")]
        are_words = all(is_word(part) and (len(part) > 1 or part == "a") for part in parts)
        are_alike = len({part[:_SHARED_START].lower() for part in parts}) == 1
        one_case = len({part.isupper() for part in parts}) == 1
        may_be_a_phrase = reading.phrases or listing.ratings or (entry.isupper() and not in_capitals)
        return parts if are_words and (are_alike or (one_case and not may_be_a_phrase)) else [entry]

    return listing.respelt(spellings, "/")


def _words_in_a_cell(listing: Listing, _: Reading) -> Listing:
    """cat, dog, hen; but "well, well" is one entry in a list that has more phrases than commas."""

    def words(entry: str) -> list[str]:
        parts = [part.strip() for part in entry.split(",")]
        return parts if all(map(is_word, parts)) else [entry]

    with_commas = sum("," in entry for entry in listing.words)
    phrases = sum(" " in entry and "," not in entry for entry in listing.words)
    if listing.rarities or any(listing.definitions or ()) or phrases > with_commas:
        return listing
    return listing.respelt(words, ",")


def _cross_references(listing: Listing, _: Reading) -> Listing:
    texts = listing.definitions
    return listing._replace(definitions=texts and [_REFERENCE.sub(r"\1", text) for text in texts])


def _sounds_for_definitions(listing: Listing, _: Reading) -> Listing:
    texts = list(filter(None, listing.definitions or ()))[:1000]
    sounds = [text for text in texts if _SOUNDS.fullmatch(text) and not mostly(len(re.findall("[a-z]{3} ", text)), 4)]
    return listing._replace(definitions=None) if nearly_all(len(sounds), len(texts)) else listing


_RULES: list[Rule] = [
    _optional_letters,
    _optional_endings,
    _marks,
    _homograph_numbers,
    _slashed_spellings,
    _words_in_a_cell,
    _cross_references,
    _sounds_for_definitions,
]
