"""Writing what an index's words mean: definitions, related pairs, senses, and the full-text index of those."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from wordindex.ingest.builtin import Annotations
from wordindex.ingest.clean import Cleaned
from wordindex.ingest.merge import Merged

if TYPE_CHECKING:
    from wordindex.store.writer import Writer


def annotate(lists: Sequence[Cleaned], known: Annotations, writer: "Writer") -> None:
    """It needs nothing from the other tables, since ids are in the order of length and key."""
    merged = Merged(lists)
    keys = sorted(sorted(merged.spellings), key=len)
    ids = dict(zip(keys, range(1, len(keys) + 1), strict=True))
    writer.add_rows("definitions", _definitions(ids, merged, known))
    relations = {(ids[one], ids[other]): kind for one, other, kind in known.relations(among=ids)}
    writer.add_rows("relations", [(*pair, kind) for pair, kind in relations.items()])
    write_meanings(writer, ids, merged.definitions, known)


def _definitions(ids: Mapping[str, int], merged: Merged, known: Annotations) -> Iterator[tuple[int | str, ...]]:
    """A list's own definition comes first. A phrase's first sense is not stored again as one."""
    spellings, names, own = merged.spellings, merged.names, merged.definitions
    for key, word in ids.items():
        text, base, clue = known.definition(key, spellings[key], key in names) or ("", "", "")
        if key in own:
            yield word, own[key], base, ""
        elif text and (base or key not in merged.only_phrases):
            yield word, text, base, clue


def write_meanings(writer: "Writer", ids: Mapping[str, int], own: Mapping[str, str], known: Annotations) -> None:
    """`own` has the lists' own definitions, by key. Each is one more sense, and its word's only main one."""
    entries, senses = known.entries, known.senses
    lists = {
        (ids[key], "" if entries.spellings[row] == key else entries.spellings[row]): (
            entries.main_senses[row],
            entries.other_senses[row],
        )
        for key, row in known.defined
        if key in ids
    }
    used = sorted(map(int, {*",".join(map(",".join, lists.values())).split(",")} - {""}))
    writer.add("senses", [used, *(list(map(column.__getitem__, used)) for column in (senses.parts, senses.texts))])
    documents = list(map(senses.document, used))

    numbered = list(enumerate(sorted(own), len(senses.texts)))
    for sense, key in numbered:
        lists[ids[key], ""] = str(sense), ",".join(filter(None, lists.get((ids[key], ""), ())))
    writer.add_rows("senses", [(sense, "", own[key]) for sense, key in numbered])
    writer.add_meanings(documents + [(sense, own[key], "", "") for sense, key in numbered])
    rows = ((*word, f"[{main}]", f"[{others}]") for word, (main, others) in lists.items())
    writer.add_rows("word_senses", sorted(rows))
