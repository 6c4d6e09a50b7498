"""Hunspell dictionaries, worked by hand from hunspell(5), and against the program itself."""

import io
import random
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import ROOT

import wordindex
from wordindex import BadInput
from wordindex.ingest.formats.read import read
from wordindex.ingest.listing import Reading, Report

DEBIAN, MISREAD = Path("/usr/share/hunspell"), ROOT / "tests" / "samples" / "misread"


def words(stems, affixes, **reading):
    stems, affixes = (f"1\n{stems}".replace(" ", "\n").encode(), affixes.replace("; ", "\n").encode())
    return sorted(read(stems, "x.dic", Reading(**reading), None, Report(), b"SET UTF-8\n" + affixes).words)


S, UN = "SFX S Y 2; SFX S y ies [^aeiou]y; SFX S 0 s [^y]", "PFX U Y 1; PFX U 0 un ."
CASES = {
    "conditions": ("try/S cat/S boy/S", S, "boy cat cats tries try"),
    "cross products": ("do/US", f"{S}; {UN}", "do dos undo undos"),
    "no cross product": ("do/US", f"{S}; {UN.replace('Y', 'N')}", "do dos undo"),
    "twofold suffixes": ("drink/R", f"{S}; SFX R Y 1; SFX R 0 able/S .", "drink drinkable drinkables"),
    "a suffix that allows a prefix": ("do/R", f"{UN}; SFX R Y 1; SFX R 0 able/U .", "do doable undoable"),
    "twofold prefixes": ("do/R", f"COMPLEXPREFIXES; {UN}; PFX R Y 1; PFX R 0 re/U .", "do redo unredo"),
    "long flags": ("cat/AaBb", "FLAG long; SFX Bb Y 1; SFX Bb 0 s .; SFX aB Y 1; SFX aB 0 x .", "cat cats"),
    "numbered flags": ("cat/1,23", "FLAG num; SFX 23 Y 1; SFX 23 0 s .; SFX 2 Y 1; SFX 2 0 x .", "cat cats"),
    "aliases": ("do/2 cat/1", f"AF 2; AF S; AF U; {S}; {UN}", "cat cats do undo"),
    "forbidden": ("cat/S cats/F kat/FS", f"FORBIDDENWORD F; {S}", "cat"),
    "only warned of": ("cat/S kat/WS", f"WARN W; {S}", "cat cats kat kats"),
    "warned of, and so forbidden": ("cat/S kat/WS", f"WARN W; FORBIDWARN; {S}", "cat cats"),
    "need an affix": ("alm/NS", f"NEEDAFFIX N; {S}", "alms"),
    "an affix that needs another": ("do/R", f"NEEDAFFIX N; {S}; SFX R Y 1; SFX R 0 ing/NS .", "do doings"),
    "only in compounds": ("cran/OS do/R", f"ONLYINCOMPOUND O; {S}; SFX R Y 1; SFX R 0 x/O .", "do"),
    "circumfixes": ("lieb/T", "CIRCUMFIX X; PFX G Y 1; PFX G 0 ge/X .; SFX T Y 1; SFX T 0 t/GX .", "geliebt lieb"),
    "a whole stem stripped": ("go/P", "FULLSTRIP; SFX P Y 1; SFX P go went go", "go went"),
    "input conversions": ("wĳn bijna", "ICONV 1; ICONV ij ĳ", "wijn"),
    "ignored characters": ("ca_t/S", f"IGNORE _; {S}", "cat cats"),
    "elisions": ("eau/L", "PFX L Y 1; PFX L 0 l' .", "eau"),
}


@pytest.mark.parametrize("case", CASES)
def test_forms(case):
    stems, affixes, expected = CASES[case]
    assert words(stems, affixes) == expected.split()


def test_too_many_forms_are_refused_and_the_stems_can_be_had(monkeypatch):
    monkeypatch.setattr("wordindex.ingest.limits.ENTRIES", 100_000)
    rules = "; ".join(["SFX A Y 300", *(f"SFX A 0 {'ab'[n % 2] * (n // 2 + 1)}/A ." for n in range(300))])
    stems = " ".join(["bad/F", *(f"{a}{b}{c}/A" for a in "bcdfghjklm" for b in "aeiou" * 9 for c in "npqrstvwxz")])
    with pytest.raises(BadInput, match="hunspell-stems"):
        words(stems, f"FORBIDDENWORD F; {rules}")
    assert words("cat/S bad/F", f"FORBIDDENWORD F; {S}", format="hunspell-stems") == ["cat"]


def test_the_aff_is_found_beside_the_dic_or_in_its_package(tmp_path):
    wordindex.build([MISREAD / "dutch-ij.dic"], tmp_path / "i.db")
    assert wordindex.Index(tmp_path / "i.db").word("wijn").valid
    with zipfile.ZipFile(package := io.BytesIO(), "w") as archive:
        for name in ("greek.dic", "greek.aff"):
            archive.write(MISREAD / name, f"dictionaries/{name}")
        archive.writestr("hyph.dic", "ISO8859-7")
    for data in (package.getvalue(), (MISREAD / "greek.dic").read_bytes()):
        found = read(data, "greek.dic", Reading(), None, Report()).words
        assert (len(found), found[0]) == (20, "θάλασσα")


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("en_US", "cats walked unhappier", "walkeds"),
        ("de_DE", "Häuser Urheber gegangen", "Uhrheber Augenlied arbeits"),
        ("fr", "chats maisons chantons", "l'eau"),
        ("nl", "wijn huizen", "wĳn"),
    ],
)
def test_hunspell_accepts_what_is_made_of_real_dictionaries(name, present, absent):
    if not (shutil.which("hunspell") and (DEBIAN / f"{name}.dic").exists()):
        pytest.skip(f"needs hunspell and its {name} dictionary")
    stems, affixes = ((DEBIAN / f"{name}.{ending}").read_bytes() for ending in ("dic", "aff"))
    made = set(filter(str.isalpha, read(stems, f"{name}.dic", Reading(), [], Report(), affixes).words))
    assert set(present.split()) <= made and not made & set(absent.split())
    sample = "\n".join(random.Random(1).sample(sorted(made), 20_000))
    line = ["hunspell", "-i", "utf-8", "-d", DEBIAN / name, "-l"]
    rejected = subprocess.run(
        line, input=sample, capture_output=True, encoding="utf-8", check=True, env={"LC_ALL": "C.UTF-8"}
    )
    assert len(rejected.stdout.split()) <= 20
