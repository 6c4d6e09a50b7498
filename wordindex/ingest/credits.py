"""The credits and licence notices that an index carries for the data in it."""

from wordindex.bundled import DATA

_CREDITS = {
    "SCOWL": "Words and how well known they are, by Kevin Atkinson and others",
    "WordNet": "Definitions and related words, from WordNet 3.0, Princeton University",
    "wordfreq": "Word frequencies, by Robyn Speer, with SUBTLEX and other sources; CC BY-SA 4.0",
}


def credits_for(*, english: bool, frequencies: bool) -> list[dict[str, str]]:
    used = {"SCOWL": english, "WordNet": english, "wordfreq": frequencies}
    return [
        {"name": name, "credit": _CREDITS[name], "notice": (DATA / f"LICENCE-{name}.txt").read_text("utf-8")}
        for name in _CREDITS
        if used[name]
    ]
