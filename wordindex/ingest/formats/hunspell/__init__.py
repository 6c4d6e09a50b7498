"""Hunspell dictionaries: a .dic of stems with flags, and an .aff that says what each flag adds."""

import re
import zipfile
from io import BytesIO
from pathlib import PurePosixPath

from wordindex.decoding import decode, read_bounded
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.hunspell.affixes import Affixes
from wordindex.ingest.formats.hunspell.forms import Stem, every_form
from wordindex.ingest.formats.unpack import ZIP, unpacking
from wordindex.ingest.listing import Listing, Reading, Report

_SET = re.compile(rb"^(?:\xef\xbb\xbf)?SET[ \t]+([\w-]+)", re.MULTILINE)
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_AFTER_STEM = re.compile(r"(?<!\\)/(?P<flags>\S*)|\t| \w\w:| \d++ *+$")
_LOCALE = re.compile(r"([a-z]{2})(?:[_-][A-Za-z]+)*\.dic")


def out_of_package(data: bytes) -> tuple[bytes, bytes, str] | None:
    """The .dic, the .aff and the name of the dictionary in an archive, such as an office suite's extension."""
    if not data.startswith(ZIP):
        return None
    with unpacking(), zipfile.ZipFile(BytesIO(data)) as archive:
        files = set(archive.namelist())
        names = sorted(name for name in files if name.endswith(".dic") and name[:-3] + "aff" in files)
        if len(names) > 1:
            raise BadInput(f"it holds several dictionaries: {', '.join(names)}. Unpack it, and name one.")
        for name in names:
            with archive.open(name) as stems, archive.open(name[:-3] + "aff") as affixes:
                most = limits.UNPACKED_BYTES
                return read_bounded(stems, most), read_bounded(affixes, most), PurePosixPath(name).name
    return None


def declared_encoding(affixes: bytes | None) -> str | None:
    """The encoding that an .aff file declares for itself and its .dic."""
    if not (found := _SET.search(affixes or b"")):
        return None
    name = found[1].decode().lower()
    return _ENCODINGS.get(name, name)


def is_hunspell(text: str, name: str, affixes: bytes | None, reading: Reading) -> bool:
    """A count on the first line, then stems with /FLAGS."""
    if reading.format or reading.extract:
        return (reading.format or "").startswith("hunspell")
    if name.lower().endswith(".aff") and re.search(r"^(SET|SFX|PFX) ", text, re.MULTILINE):
        raise BadInput("it is a Hunspell dictionary's affix file. Name the .dic beside it, and both are read.")
    is_counted = re.match(r"\s*+\d++([ \t]*+(#.*)?|\t.*)\n", text) and not re.match(r"\s*\d+\t\w+\n", text)
    return affixes is not None or bool(is_counted and (".dic" in name.lower() or re.search(r"\w/\w", text)))


def read_hunspell(lines: list[str], name: str, data: bytes | None, reading: Reading, report: Report) -> Listing:
    # An .aff file's comments and flags are often bytes that its encoding lacks.
    rules = decode(data or b"", reading.encoding or declared_encoding(data), errors="surrogateescape")
    affixes = Affixes(rules.text, reading.phrases)
    stems = _stems(lines, affixes)
    if data is None:
        report.note(
            "a Hunspell dictionary holds stems, so inflected forms (cats, walked) are missing, and it may list "
            "misspellings in order to forbid them. Put its .aff file beside it, and build again."
        )
    elif reading.format == "hunspell-stems":
        report.note("read the stems that are words by themselves, and made no inflected forms.")
        affixes.prefixes = affixes.suffixes = {}
    else:
        report.note(
            f"made the forms of {len(stems):,} stems by its .aff file. Free compounds are not generated, nor elisions "
            "such as l'eau."
        )
    locale = _LOCALE.match(name)
    language = (locale and locale[1]) or affixes.language if data else None
    return Listing(affixes.as_typed(every_form(stems, affixes, limits.ENTRIES)), language=language)


def _stems(lines: list[str], affixes: Affixes) -> list[Stem]:
    body = [line for line in lines if line.strip() and not line.startswith(("#", "\t"))]
    if body and body[0].split()[0].isdecimal():
        del body[0]
    return [_stem(line, affixes) for line in body]


def _stem(line: str, affixes: Affixes) -> Stem:
    """A line has a word, then perhaps a slash and its flags, and then perhaps notes on its grammar."""
    after = _AFTER_STEM.search(line, 1)
    word, flags = (line[: after.start()], after["flags"] or "") if after else (line, "")
    return affixes.plain(word.replace("\\/", "/").strip()), affixes.flags[flags]
