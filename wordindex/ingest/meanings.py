"""Writing what an index's words mean: definitions, related pairs, senses, and the full-text index of those."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from wordindex.ingest.builtin import Annotations, Meanings
from wordindex.ingest.clean import Cleaned
from wordindex.ingest.merge import Merged
from wordindex.searchable import searchable
from wordindex.store.writer import Writer


def annotate(lists: Sequence[Cleaned], known: Annotations, writer: Writer) -> None:
    """It needs nothing from the other tables, since ids are in the order of length and key."""
    merged = Merged(lists)
    keys = sorted(sorted(merged.spellings), key=len)
    ids = dict(zip(keys, range(1, len(keys) + 1), strict=True))
    meanings = known.meanings_of(chain(keys, merged.spellings.values()))
    writer.add_rows("definitions", _definitions(ids, merged, meanings))
    relations = {(ids[one], ids[other]): kind for one, other, kind in known.relations(among=ids)}
    writer.add_rows("relations", [(*pair, kind) for pair, kind in relations.items()])
    write_senses(writer, ids, merged.definitions, meanings)


def _definitions(ids: Mapping[str, int], merged: Merged, meanings: Meanings) -> Iterator[tuple[int | str, ...]]:
    """A list's own definition comes first. A phrase's first sense is not stored again as one."""
    spellings, names, own = merged.spellings, merged.names, merged.definitions
    for key, word in ids.items():
        text, base, clue = meanings.definition(key, spellings[key], key in names) or ("", "", "")
        if key in own:
            yield word, own[key], base, ""
        elif text and (base or key not in merged.only_phrases):
            yield word, text, base, clue


def write_senses(writer: Writer, ids: Mapping[str, int], own: Mapping[str, str], meanings: Meanings) -> None:
    """`own` has the lists' own definitions, by key. Each is one more sense, and its word's only main one."""
    builtin = meanings.builtin
    lists = {
        (ids[key], "" if spelling == key else spelling): meant[3:]
        for key, (spelling, meant) in zip(meanings.keys, meanings.by_spelling.items(), strict=True)
        if key in ids
    }
    used = sorted(map(int, {*",".join(map(",".join, lists.values())).split(",")} - {""}))
    if builtin is not None and used:
        parts, texts, asides, synonyms, related = zip(*builtin.senses(used), strict=True)
        writer.add("senses", [used, parts, texts])
        writer.add_meanings([used, list(map(" ".join, zip(texts, asides, strict=True))), synonyms, related])
    if own:
        keys, first = sorted(own), 1 if builtin is None else builtin.sense_count
        numbers, own_texts, blanks = range(first, first + len(keys)), [own[key] for key in keys], [""] * len(keys)
        for sense, key in zip(numbers, keys, strict=True):
            lists[ids[key], ""] = str(sense), ",".join(filter(None, lists.get((ids[key], ""), ())))
        writer.add("senses", [numbers, blanks, own_texts])
        writer.add_meanings([numbers, list(map(searchable, own_texts)), blanks, blanks])
    rows = ((*word, f"[{main}]", f"[{others}]") for word, (main, others) in lists.items())
    writer.add_rows("word_senses", sorted(rows))
