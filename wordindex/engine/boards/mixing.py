"""Numbers that look random, for shuffling a bag and for telling positions apart. They are SplitMix64's."""

_ALL_BITS, _STRIDE = 2**64 - 1, 0x9E3779B97F4A7C15
_FIRST_MIXER, _SECOND_MIXER = 0xBF58476D1CE4E5B9, 0x94D049BB133111EB


def mixed(number: int) -> int:
    """64 bits that differ for each number."""
    number = (number ^ number >> 30) * _FIRST_MIXER & _ALL_BITS
    number = (number ^ number >> 27) * _SECOND_MIXER & _ALL_BITS
    return number ^ number >> 31


def following(number: int) -> int:
    """The next number to mix, in a stream of them."""
    return (number + _STRIDE) & _ALL_BITS
