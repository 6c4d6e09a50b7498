"""What the user's edits say of an index's words. They are laid over the packs as those load."""

from array import array

from wordindex.engine.arrays import Mask
from wordindex.store.format import BAN, RATE
from wordindex.store.reader import Reader


class Edited:
    """Each of these is by a word's id."""

    def __init__(self, reader: Reader) -> None:
        with reader.blamed():
            rows = reader.edited()
            self.has_any = bool(rows)
            self.banned = {word: key for word, key, action, *_ in rows if action == BAN}
            self.ratings = {word: int(rating or 0) for word, _, action, rating, _ in rows if action == RATE}
            self.rarities = {word: float(rarity or 0) for word, _, action, _, rarity in rows if action == RATE}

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
