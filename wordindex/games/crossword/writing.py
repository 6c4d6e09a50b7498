"""Finishing a crossword, with its fill and its missing clues, and writing it as a file of some kind."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.crossword.document import TEXTS, Crossword, crossword_in, face_of
from wordindex.games.crossword.grid import EMPTY, Grid, Slot, slot_named, squares_of_rows
from wordindex.games.crossword.markup import from_plain
from wordindex.games.crossword.requests import Printing
from wordindex.games.words.clueing import clue
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named, Remedy
from wordindex.phrasing import listed
from wordindex.query.fields import refusal

KINDS = ("html", "ipuz", "puz", "txt")


class Written(NamedTuple):
    data: bytes
    supplied: Sequence[str] = ()  # the slots that have been given a clue from the index
    unclued: Sequence[str] = ()  # those that have no clue, but for any lengths
    drafted: Sequence[str] = ()  # those whose clues were written before their entries were filled
    dropped: Sequence[str] = ()  # what this kind of file has no room for, each by name


def crossword_file(
    lexicon: Lexicon,
    rows: Sequence[str],
    filled: Sequence[str],
    kind: str,
    request: Printing,
    theme: Sequence[str] = (),
) -> Written:
    """A crossword as a file, with any fill's letters in its empty squares.

    Its entries get their clues from the whole index, whatever the lexicon's scope. Those of the theme are broken into
    words as they were typed.
    """
    lexicon = lexicon.library.lexicons[()]
    if kind not in KINDS:
        raise BadInput(f"A crossword's kind cannot be {kind!r}. Choose from {', '.join(KINDS)}.")
    if request.submission and kind != "html":
        raise BadInput(Named("submission", True), " is a form to print. Write an .html file.")
    given = crossword_in(rows, lexicon.alphabet)
    if (dropped := list(_losses(given, kind))) and not request.replace:
        raise BadInput(
            f"A .{kind} file has no room for {listed(dropped)}. Write an .ipuz file, or pass ",
            Remedy("replace", True),
            " to go without.",
        )
    before, document = given.grid(lexicon.alphabet), _with_fill(given, filled, lexicon)
    grid = document.grid(lexicon.alphabet)
    if kind == "txt":
        return Written("".join(row + "\n" for row in grid.rows(lexicon.alphabet)).encode(), dropped=dropped)

    own, clued = _own_clues(grid, request.clue), given.clued_slots()
    were_open = [slot.name for slot in before.slots() if EMPTY in before.text_of(slot)]
    # In a crossword that has clues, a whole entry without one may be meant to have none.
    wanting = [
        slot for slot in grid.slots() if slot.name not in clued | own.keys() and (slot.name in were_open or not clued)
    ]
    supplied, unclued = _supplied_clues(lexicon, grid, wanting, theme)
    texts = {name: from_plain(text) for name in TEXTS if (text := getattr(request, name)) is not None}
    document = document.with_clues(supplied | own).with_fields(**texts)
    drafted = [name for name in were_open if name in clued and name not in own and filled]
    return Written(
        _bytes_of(document, kind, request.submission),
        [name for name in supplied if name not in unclued],
        unclued,
        drafted,
        dropped,
    )


def _with_fill(document: Crossword, filled: Sequence[str], lexicon: Lexicon) -> Crossword:
    if not filled:
        return document
    texts = squares_of_rows(filled, lexicon.alphabet)
    if len(texts) != len(document.squares):
        raise BadInput(
            Named("filled"), f" has {len(texts)} squares, but the crossword has {len(document.squares)}. Give its fill."
        )
    empty = (number for number, square in enumerate(document.squares) if not (square.answer or square.is_block))
    return document.with_answers(
        {number: face for number in empty if (face := face_of(texts[number], lexicon.alphabet))}
    )


def _own_clues(grid: Grid, own: Sequence[str]) -> dict[str, str]:
    """The setter's clues, which are given as 1A=text."""
    if unnamed := [each for each in own if "=" not in each]:
        raise refusal("clue", unnamed[0], 'Give a slot, = and its clue, as in "1A=a small bed".')
    slots = grid.slots()
    return {
        slot_named(slots, name).name: from_plain(text.strip())
        for name, _, text in (each.partition("=") for each in own)
    }


def _supplied_clues(
    lexicon: Lexicon, grid: Grid, slots: Sequence[Slot], theme: Sequence[str]
) -> tuple[dict[str, str], list[str]]:
    """Clues for some slots, and the names of those for which there is none.

    Each is one written for children, or else a dictionary's. It ends with its words' lengths if it is for a phrase, or
    if the grid has unchecked letters, as British ones do.
    """
    lexicon = lexicon.rescoped(phrases=True, proper=True)
    is_british = 1 in Counter(square for slot in grid.slots() for square in slot.squares).values()
    typed = {lexicon.library.phrase_alphabet.key(entry): entry for entry in theme if entry.split()[1:]}
    found, unclued = {}, []
    for slot in slots:
        word = lexicon.words.find(key := grid.text_of(slot))
        spelling = typed.get(key) or (word and lexicon.spellings(word)[0])
        lengths = [str(len(each)) for each in (lexicon.alphabet.keys_of(spelling) if spelling else [key])]
        text = (word and clue(lexicon, key)) or ""
        found[slot.name] = from_plain(f"{text} ({','.join(lengths)})".strip() if is_british or lengths[1:] else text)
        if not text:
            unclued.append(slot.name)
    return found, unclued


def _losses(document: Crossword, kind: str) -> Iterator[str]:
    """What a kind of file would lose of a document. A page to print is for reading, so is not held to that."""
    if kind in ("puz", "txt"):
        from wordindex.games.crossword.across_lite import losses_in_puz

        yield from losses_in_puz(document)
    if kind == "txt":
        yield from (f"its {name}" for name in TEXTS if document.text(name))
        yield from ["its clues"] if document.clued_slots() else []
        yield from ["its circles"] if any(square.is_circled for square in document.squares) else []


def _bytes_of(document: Crossword, kind: str, is_submission: bool) -> bytes:
    if kind == "puz":
        from wordindex.games.crossword.across_lite import write_puz

        return write_puz(document)
    if kind == "html":
        from wordindex.games.crossword.printing import as_html

        return as_html(document, is_submission).encode(errors="replace")
    return document.to_ipuz().encode(errors="backslashreplace")
