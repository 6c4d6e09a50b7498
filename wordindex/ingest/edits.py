"""The user's edits as a set of rows, and what adding, banning, rating and forgetting do to that."""

from collections.abc import Callable, Container, Iterable, Sequence

from wordindex.alphabet import JOINERS, Alphabet
from wordindex.bundled import data_rows
from wordindex.inflection import regular_forms
from wordindex.ingest.builtin import Builtin
from wordindex.ingest.rarity import rarities
from wordindex.store.format import ADD, BAN, RATE, UNRANKED, vocab_of
from wordindex.store.rows import EditRow


def key_of(word: str, alphabet: Alphabet) -> str:
    """An edit names an entry by its letters alone."""
    return JOINERS.sub("", alphabet.fold(word))


def rekeyed(rows: Iterable[EditRow], alphabet: Alphabet) -> list[EditRow]:
    """The edits with their keys as an alphabet has them, which may not be the one that they were made in."""
    made = (row._replace(key=key_of(row.word, alphabet)) for row in rows)
    return list({row[:3]: row for row in made}.values())


def forms_of(word: str, is_listed: Callable[[str], bool]) -> list[str]:
    """An English word's inflected forms. One that the built-in data has no sense for counts if it is spelt as one."""
    meanings = Builtin().meanings
    forms = [form for form, base, _ in data_rows("forms.tsv.xz") if base == word]
    for form in regular_forms(word):
        if meant := meanings.get(form):
            is_a_form = meant[1] == word
        else:
            is_a_form = is_listed(form) and not form.endswith(("er", "est"))
        if is_a_form:
            forms.append(form)
    return sorted(set(forms))


class Edits:
    """The latest edit of a word wins: adding lifts its ban, and a new rating takes the place of the old."""

    def __init__(self, rows: Sequence[EditRow], alphabet: Alphabet) -> None:
        self.rows, self._alphabet = list(rows), alphabet

    def add(self, word: str) -> None:
        key = key_of(word, self._alphabet)
        self._drop(key, [BAN])
        self.rows = [row for row in self.rows if row[:3] != (key, ADD, word)] + [EditRow(key, ADD, word)]

    def ban(self, word: str, forms: Iterable[str]) -> None:
        """A form that is already banned, or that the user has added, stays as it is."""
        key = key_of(word, self._alphabet)
        self._drop(key, [BAN])
        self.rows.append(EditRow(key, BAN, word))
        settled = {row.key for row in self.rows if row.action in (ADD, BAN)}
        keyed = {key_of(form, self._alphabet): form for form in forms}
        self.rows += [EditRow(its_key, BAN, form, word) for its_key, form in keyed.items() if its_key not in settled]

    def rate(self, word: str, rating: int) -> None:
        key, (rarity,) = key_of(word, self._alphabet), rarities([rating], "score") or [UNRANKED]
        self._drop(key, [RATE])
        self.rows.append(EditRow(key, RATE, word, None, rating, rarity, vocab_of(rarity)))

    def forget(self, word: str) -> list[EditRow]:
        """Drop every edit of a word, and give those."""
        return self._drop(key_of(word, self._alphabet), [ADD, BAN, RATE])

    def _drop(self, key: str, actions: Container[str]) -> list[EditRow]:
        """Drop and give some of a word's edits. The bans of its forms go with its own."""

        def is_dropped(row: EditRow) -> bool:
            is_of_the_word = row.key == key or (row.base is not None and key_of(row.base, self._alphabet) == key)
            return is_of_the_word and row.action in actions

        dropped, self.rows = list(filter(is_dropped, self.rows)), [row for row in self.rows if not is_dropped(row)]
        return dropped
