"""Changing the user's edits in an index: in a copy, which is swapped in when it is whole."""

import re
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from wordindex.alphabet import JOINERS
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.edits import Edits, forms_of, key_of
from wordindex.ingest.request import BuildRequest, EditRequest
from wordindex.messages import Message, Named, Remedy
from wordindex.phrasing import listed
from wordindex.query.fields import refusal
from wordindex.query.results import Listed
from wordindex.store import format
from wordindex.store.edits import edits_of, spelling_of
from wordindex.store.reader import Reader
from wordindex.store.rows import EditRow
from wordindex.store.swap import swap_in, writing
from wordindex.store.writer import filling


class Edit(NamedTuple):
    action: str  # add, ban or rate
    word: str
    rating: int | None = None
    base: str | None = None  # the banned word that this one is a form of


def listed_edits(reader: Reader, notes: Sequence[str] = ()) -> Listed[Edit]:
    edits = Listed(Edit(row.action, row.word, row.rating, row.base) for row in edits_of(reader))
    edits.notes = notes
    return edits


def edit(path: Path, request: EditRequest) -> list[str]:
    """Make the edits that a request asks for, all or none, and say what was done."""
    with writing(path) as draft, closing(Reader(path)) as old:
        before = edits_of(old)
        edits = Edits(before, old.alphabet)
        notes = _Editor(old, edits).apply(request)
        if set(edits.rows) == set(before):
            return notes
        if _added_words(edits.rows) == _added_words(before):
            format.copy(path, draft)
            with filling(draft, path) as writer:
                writer.replace_rows("edits", edits.rows)
        else:
            _rebuild(draft, old, edits.rows, request)
        old.close()
        swap_in(draft, path)
    return notes


def _added_words(rows: Sequence[EditRow]) -> set[str]:
    return {row.word for row in rows if row.action == format.ADD}


def _rebuild(draft: Path, old: Reader, rows: Sequence[EditRow], request: EditRequest) -> None:
    """A new word takes an id among the others, so everything that refers to those is made again."""
    from wordindex.ingest.build import write_draft  # slow to load
    from wordindex.ingest.plan import as_it_is

    plan = as_it_is(old)
    write_draft(
        draft,
        old.path,
        old,
        plan._replace(recipe=plan.recipe._replace(edits=rows)),
        BuildRequest({"progress": request.progress}),
    )


class _Editor:
    """Checks each edit against an index, makes it, and says what it did."""

    def __init__(self, reader: Reader, edits: Edits) -> None:
        self._reader, self._alphabet, self._edits = reader, reader.alphabet, edits

    def apply(self, request: EditRequest) -> list[str]:
        forgotten, added, banned = (
            list(map(self._typed, words)) for words in (request.forget, request.add, request.ban)
        )
        if both := [word for word in added if self._key(word) in map(self._key, banned)]:
            raise BadInput(f"{both[0]!r} is in both ", Named("add"), " and ", Named("ban"), ". Drop one.")
        notes = [*map(self._forget, forgotten), *map(self._add, added), *map(self._ban, banned)]
        return notes + [self._rate(word, rating) for word, rating in self._ratings(request.rate).items()]

    def _forget(self, word: str) -> str:
        if not (dropped := self._edits.forget(word)):
            raise BadInput(f"There is no edit of {word!r}, so nothing was changed. `wordindex edit` lists them.")
        forms = [row.word for row in dropped if row.key != self._key(word)]
        return f"Forgot the edits of {word}" + (f", and the ban of {listed(forms)}." if forms else ".")

    def _add(self, word: str) -> str:
        self._edits.add(word)
        rules = self._alphabet.rules
        is_name = word != self._alphabet.lower(word) and rules.capitals_mark_names and not rules.keep_capitals
        if JOINERS.search(word) and not rules.strip_punctuation:
            return Message(f"Added {word} as a phrase, which ", Named("phrases", True), " shows.")
        if is_name:
            return Message(f"Added {word} as a name, which ", Named("proper", True), " shows.")
        return f"Added {word}."

    def _ban(self, word: str) -> str:
        is_english_word = self._reader.is_english and word.isalpha()
        forms = forms_of(word.lower(), self._is_listed) if is_english_word else []
        self._edits.ban(word, forms)
        banned = [row.word for row in self._edits.rows if row.base == word]
        said = f"Banned {word}" + (
            f", and its {'forms' if banned[1:] else 'form'} {listed(banned)}." if banned else "."
        )
        spelling = spelling_of(self._reader, self._key(word))
        if spelling is None:
            said += " No list of the index has it now; check its spelling."
        elif self._alphabet.fold(spelling) != self._alphabet.fold(word):
            said += f" That bans {spelling} too, which has the same letters."
        return said if self._reader.is_english else f"{said} Forms are known only in English, so name each."

    def _rate(self, word: str, rating: int) -> str:
        is_added = any(row[:2] == (self._key(word), format.ADD) for row in self._edits.rows)
        if not (is_added or self._is_listed(word)):
            raise BadInput(f"{word!r} is not in the index, so cannot be rated. Pass ", Remedy("add", word), " too.")
        self._edits.rate(word, rating)
        return f"Rated {word} {rating}."

    def _ratings(self, given: Sequence[str]) -> Mapping[str, int]:
        ratings = {}
        for text in given:
            found = re.fullmatch(r"(.+)=\s*(-?\d{1,9})\s*", text)
            if not found or abs(int(found[2])) > limits.RATING:
                raise refusal("rate", text, "Give a word and a whole number, as in etui=20, where 50 is ordinary.")
            ratings[self._typed(found[1])] = int(found[2])
        return ratings

    def _typed(self, text: str) -> str:
        """A word as an edit keeps it. One that is all in capitals is not taken for a name."""
        word = " ".join(text.split())
        if "," in word:
            raise BadInput(f"{word!r} has a comma. Repeat the option for each word, and leave commas out of a phrase.")
        if not self._key(word):
            raise BadInput("A word is empty. Give at least one letter.")
        self._alphabet.require_letters(self._key(word), word)
        if len(self._key(word)) > format.WORD_LETTERS:
            raise BadInput(f"{word[:20]!r}... has over {format.WORD_LETTERS} letters, which is the most in a word.")
        return self._alphabet.lower(word) if word.isupper() and not self._alphabet.rules.keep_capitals else word

    def _key(self, word: str) -> str:
        return key_of(word, self._alphabet)

    def _is_listed(self, word: str) -> bool:
        return spelling_of(self._reader, self._key(word)) is not None
