"""Deciding what a build will do, given the index that is there now: its recipe, and whatever that would lose."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.ingest import language
from wordindex.ingest.recipe import Options, Part, Recipe, choices_of, named, own_options, parts_of
from wordindex.ingest.recorded import from_its_file, from_the_index, recorded_exclusions, recorded_parts
from wordindex.ingest.request import BuildRequest
from wordindex.ingest.source import STDIN, is_gone
from wordindex.messages import Message, Named, Remedy
from wordindex.phrasing import counted, listed
from wordindex.store.reader import Reader

_EXCLUDED = "the excluded words"


class Intent(NamedTuple):
    recipe: Recipe
    notes: Sequence[str] = ()
    dropped: Sequence[str] = ()  # the dictionaries that will go, each described
    lost: Sequence[str] = ()  # what will go and cannot be made again, each described


def first_build(names: Sequence[str], request: BuildRequest) -> Intent:
    choices = choices_of(request)
    exclusions = named(parts_of(choices.get("exclude", ()), {}))
    return Intent(Recipe(named(parts_of(names, choices)), exclusions, choices.get("language")))


def rebuild(old: Reader, names: Sequence[str], request: BuildRequest) -> Intent:
    if request.add or request.remove:
        return _amended(old, names, request.remove, choices_of(request))
    plan = _replaced(old, names, choices_of(request)) if names else _refreshed(old, choices_of(request))
    return _with_exclusions(plan, recorded_exclusions(old), choices_of(request).get("exclude"))


def as_it_is(old: Reader) -> Intent:
    """The index's lists as they were when it was built, whatever has become of their files."""
    return _amended(old, [], [], {})


def _replaced(old: Reader, names: Sequence[str], choices: Options) -> Intent:
    """Some lists in place of the index's own. One that was only moved or renamed is known by its checksum."""
    parts = named(parts_of(names, choices))
    checksums, paths = {part.checksum for part in parts}, {part.source.given for part in parts} - {STDIN}
    dropped, lost = [], []
    for part, dictionary in zip(recorded_parts(old), old.lists, strict=True):
        if part.checksum not in checksums and part.source.given not in paths:
            dropped.append(f"{part.name} ({counted(dictionary.words, 'word')})")
            if is_gone(part.source.given):
                lost.append(f"the dictionary {dropped[-1]}, {_why_gone(part)}")
    alphabet = old.settings["recipe"]["options"].get("language")
    if alphabet and language.is_gone(alphabet) and "language" not in choices:
        lost.append(f"the alphabet {old.alphabet.rules.name}, whose file {alphabet} is gone")
    return Intent(Recipe(parts, [], choices.get("language")), dropped=dropped, lost=lost)


def _refreshed(old: Reader, changes: Options) -> Intent:
    """The recorded lists, read again with any changed options. One that has gone stays as the index has it."""
    recorded = [part._replace(options=own_options(part.options | changes)) for part in recorded_parts(old)]
    gone = [part for part in recorded if is_gone(part.source.given)]
    if gone == recorded and not changes and not old.settings["recipe"]["exclusions"]:
        given = gone[0].source.given
        origin = "standard input, which cannot be read again" if given == STDIN else f"{given}, which is gone"
        raise BadInput(f"The index was built from {origin}, so it was left alone. Name the lists to rebuild it.")
    parts = [from_the_index(old, part) if part in gone else from_its_file(part) for part in recorded]
    own_language = changes.get("language", old.settings["recipe"]["options"].get("language"))
    notes = [f"Kept the dictionary {part.name}, {_why_gone(part)}, as the index has it." for part in gone]
    return Intent(Recipe(parts, [], own_language, old.alphabet.rules), notes)


def _with_exclusions(plan: Intent, recorded: list[Part], instead: Sequence[str] | None) -> Intent:
    """The index goes on excluding what it did, unless other files are given `instead`."""
    exclusions = [part for part in recorded if not part.is_lost] if instead is None else named(parts_of(instead, {}))
    notes, lost = list(plan.notes), list(plan.lost)
    for part in recorded:
        if instead is None and not part.is_lost:
            remedy = Named("remove", part.name)
            notes.append(Message(f"The words of {part.source.label} stay excluded. To allow them, pass ", remedy, "."))
        elif part.checksum not in (each.checksum for each in exclusions):
            notes.append(f"The words of {part.source.label} are no longer excluded.")
            if is_gone(part.source.given):
                lost.append(f"{_EXCLUDED} {part.name}, {_why_gone(part)}")
    return plan._replace(recipe=plan.recipe._replace(exclusions=exclusions), notes=notes, lost=lost)


def _amended(old: Reader, added: Sequence[str], removed: Sequence[str], choices: Options) -> Intent:
    """The index with some lists added or removed, and the rest as they are. `choices` apply to the added lists."""
    rules = old.alphabet.rules
    own_language = old.settings["recipe"]["options"].get("language")
    if not own_language and rules.name in language.languages():
        own_language = rules.name
    _require_same_alphabet(old, own_language, choices)
    if any(each.name in removed for each in old.dictionaries[len(old.lists) :]):
        raise BadInput(
            "That dictionary holds the words that you added. To drop one, run `wordindex edit --forget WORD`."
        )
    parts, exclusions = _without(removed, recorded_parts(old), recorded_exclusions(old))
    can_reread = not any(part.is_lost for part in exclusions)
    new = parts_of(added, ({"capitals": "keep"} if rules.keep_capitals else {}) | choices)
    parts = _with(new, [_as_it_was(old, part, can_reread) for part in parts])
    exclusions = _with(parts_of(choices.get("exclude", ()), {}), exclusions)
    # An earlier release did not store excluded words, so if their file has gone they cannot be kept out of new lists.
    forgotten = [part for part in exclusions if part.is_lost and new]
    lost = [f"{_EXCLUDED} {part.name}, {_why_gone(part)}" for part in forgotten]
    exclusions = [part for part in exclusions if part not in forgotten]
    if not parts:
        raise BadInput(
            "That would leave the index with no dictionary, so it was left alone. Build it from other lists."
        )
    return Intent(Recipe(parts, exclusions, own_language, rules, keeps_alphabet=True), lost=lost)


def _without(names: Sequence[str], parts: list[Part], exclusions: list[Part]) -> tuple[list[Part], list[Part]]:
    """The dictionaries and the lists of excluded words, less those that are named."""
    every, removed = [*parts, *exclusions], []
    for name in names:
        spellings = (name.casefold(), Path(name).name.casefold().split(".")[0])
        matching = [part for spelling in spellings for part in every if part.name.casefold() == spelling]
        if not matching:
            choices = ", ".join(part.name for part in every)
            raise BadInput(f"The index has no dictionary named {name!r}. Choose from {choices}.")
        removed.append(matching[0])
    return [part for part in parts if part not in removed], [part for part in exclusions if part not in removed]


def _with(new: list[Part], parts: list[Part]) -> list[Part]:
    """Some lists with new ones after them. A file that is added again takes its own place, even if it has moved."""
    every = list(parts)
    for part in new:
        place = next((place for place, other in enumerate(every) if _is_the_same_file(part, other)), None)
        if place is None:
            every.append(part)
        else:
            every[place] = part._replace(name=every[place].name)
    return named(every)


def _is_the_same_file(new: Part, old: Part) -> bool:
    if new.source.given == old.source.given:
        return new.source.given != STDIN
    return new.checksum == old.checksum and is_gone(old.source.given)


def _as_it_was(old: Reader, part: Part, can_reread: bool) -> Part:
    """A list from its file if that is unchanged, since this release may read it better; or else from the index."""
    if can_reread and not is_gone(part.source.given) and (now := from_its_file(part)).checksum == part.checksum:
        return now
    return from_the_index(old, part)


def _require_same_alphabet(old: Reader, own_language: str | None, choices: Options) -> None:
    rules = old.alphabet.rules
    if choices.get("language", own_language) != own_language:
        option = "language"
    elif "capitals" in choices and (choices["capitals"] == "keep") != rules.keep_capitals:
        option = "capitals"
    else:
        return
    raise BadInput(
        f"The index's lists all have the {rules.name} alphabet, which that ",
        Named(option),
        " would change. Drop it, or build the index afresh from all its lists.",
    )


def _why_gone(part: Part) -> str:
    given = part.source.given
    return "which came from standard input" if given == STDIN else f"whose file {part.source.path} is gone"


def refusal_to_lose(lost: Sequence[str], could_add: bool = False) -> BadInput:
    keep = Message(" To keep the index's lists beside the new ones, pass ", Named("add", True), ".")
    again = Message(" To keep those words out, name their file with ", Named("exclude"), ".")
    return BadInput(
        f"That would lose {listed(lost)}, so the index was left alone.",
        keep if could_add else "",
        again if any(each.startswith(_EXCLUDED) for each in lost) else "",
        " To go ahead anyway, pass ",
        Remedy("replace", True),
        ".",
    )
