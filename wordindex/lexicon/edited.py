"""What the user's edits say of an index's words. They are laid over the packs as those load."""

from array import array

from wordindex.engine.arrays import Mask
from wordindex.store.format import ADD, BAN, RATE
from wordindex.store.reader import Reader


class Edited:
    """Each of these is by a word's id."""

    def __init__(self, reader: Reader) -> None:
        with reader.blamed():
            rows = reader.edited()
            self.has_any = bool(rows)
            self.banned = {word: edit.key for word, edit in rows if edit.action == BAN}
            self.bases = {word: edit.base for word, edit in rows if edit.action == BAN}  # of those banned as forms
            self.added = {word for word, edit in rows if edit.action == ADD}
            self.ratings = {word: int(edit.rating or 0) for word, edit in rows if edit.action == RATE}
            self.rarities = {word: float(edit.rarity or 0) for word, edit in rows if edit.action == RATE}

    def without_banned(self, words: Mask) -> Mask:
        return words.changed({word: False for word in self.banned if words.has(word)})

    def rerated(self, band: Mask, rarest: float) -> Mask:
        """The words of a band up to some rarity, with each that the user has rated put in or out of it."""
        ids = range(band.first, band.stop)
        return band.changed({word: rarity <= rarest for word, rarity in self.rarities.items() if word in ids})

    def put_rarities(self, rarities: "array[float]", ids: range) -> None:
        for word, rarity in self.rarities.items():
            if word in ids:
                rarities[word - ids.start] = rarity
