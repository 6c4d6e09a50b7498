"""Random orders that hold: a thing's place depends on the seed and on it alone, not on what else there is."""

import os
from collections.abc import Callable


def lots(seed: object) -> Callable[[str], bytes]:
    """A function that gives each text its lot, to sort by. With no seed, the order is new each time."""
    from hashlib import blake2b  # slow to load, and few queries need it

    start = os.urandom(16) if seed is None else f"{seed}\0".encode(errors="surrogatepass")
    return lambda text: blake2b(start + text.encode(errors="surrogatepass"), digest_size=8).digest()
