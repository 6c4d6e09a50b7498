"""The search for squares: one function over flat arrays, which runs as Python or compiled by Numba.

A *line* is a row or column. Lines are filled in order, a whole word at a time, and each word puts one letter
into every later line that it crosses. What a line has been given so far is a node of its trie, so the words
that it may hold are a range. Two things make that quick:

- The sieve. The letters that each crossing line could take next pick out a bitset over the words; ANDing those
  rejects 64 words at a time. It is only a filter: row 0 lets everything through, and serves where there is none.
- Look-ahead. A node knows the letters possible at every later position, so after each word, every pair of
  unfilled lines is checked for a letter that they could share.

Sets of 64 bits are unsigned in Python and signed when compiled. Only operations that treat both alike touch them.
"""

from typing import Any

Array = Any  # an array.array as Python, a NumPy array when compiled

# `state` is the line being filled, then these for each line, then each line's nodes as every line found them.
BLOCK, CHOSEN, FIELDS = 0, 1, 2
ENTERING, FINISHED = -2, -1  # as a line's block; as the line being filled


def popcount(bits: int) -> int:
    return bits.bit_count()


def lowest_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def raw(values: Array) -> Array:
    """When compiled, a bare pointer: an array's test for negative indexes takes a third of the search's time."""
    return values


def search(
    shape: Array,  # lines, longest line, pages of 64 letters, blocks of 64 words, distinct, first_only, split line
    crossing_starts: Array,
    crossings: Array,  # (position in this line, other line, position in that), by line
    pair_starts: Array,
    pairs: Array,  # (line, position, other line, position) still to be filled, by line
    letters: Array,  # [word, position]
    identities: Array,  # [word], equal for the same word in different tries
    masks: Array,  # [node, position, page]: the letters that its words have there
    children: Array,  # [node, page]: its first child; a node with one word is its own
    spans: Array,  # [node]: first word, last word
    sieve_rows: Array,  # [node, position]: the sieve's row for that mask
    sieve: Array,  # [position, row, block]: the words whose letter at the position is in the row's mask
    first: int,
    last: int,  # the words of the split line that this part covers
    state: Array,
    pending: Array,  # [line]: the words of its current block that are yet to be tried
    offsets: Array,  # scratch
    finds: Array,  # filled with each square's words, line by line; empty to count only
    effort: int,
) -> int:
    """Go on from `state` until the part is finished, `finds` is full or the effort is spent; count the squares."""
    lines, width, pages, blocks = shape[0], shape[1], shape[2], shape[3]
    distinct, first_only, split = shape[4], shape[5], shape[6]
    rows = len(sieve) // (width * blocks)
    room = len(finds) // lines
    crossing_starts, crossings, pair_starts, pairs = raw(crossing_starts), raw(crossings), raw(pair_starts), raw(pairs)
    letters, masks, children, spans = raw(letters), raw(masks), raw(children), raw(spans)
    sieve_rows, sieve, state, offsets = raw(sieve_rows), raw(sieve), raw(state), raw(offsets)
    nodes = 1 + lines * FIELDS
    line = state[0]
    found = 0
    while line >= 0 and effort > 0 and (room == 0 or found < room):
        own = 1 + line * FIELDS
        before = nodes + line * lines
        after = before + lines
        cross_from, cross_to = crossing_starts[line], crossing_starts[line + 1]
        node = state[before + line]
        low, high = spans[2 * node], spans[2 * node + 1]
        if line == split:
            low, high = max(low, first), min(high, last)
        block, bits = state[own + BLOCK], pending[line]
        if block == ENTERING:
            if line == lines - 1 and room == 0 and not distinct and not first_only:
                found += max(high - low + 1, 0)
                line -= 1
                continue
            block, bits = (low >> 6) - 1, 0
            for other in range(line + 1, lines):
                state[after + other] = state[before + other]
            for c in range(cross_from, cross_to):
                row = sieve_rows[state[before + crossings[3 * c + 1]] * width + crossings[3 * c + 2]]
                offsets[c] = (crossings[3 * c] * rows + row) * blocks

        word = -1
        while word < 0:
            effort -= 1
            if bits == 0:
                block += 1
                if block > high >> 6:
                    break
                bits = sieve[block]
                for c in range(cross_from, cross_to):
                    bits &= sieve[offsets[c] + block]
                bits &= (-1 << max(low - block * 64, 0)) & ~(-2 << min(high - block * 64, 63))
                continue
            word = block * 64 + lowest_bit(bits)
            bits &= bits - 1
            for c in range(cross_from, cross_to):
                other = crossings[3 * c + 1]
                node = state[before + other]
                letter = letters[word * width + crossings[3 * c]]
                mask = masks[(node * width + crossings[3 * c + 2]) * pages + (letter >> 6)]
                if (mask >> (letter & 63)) & 1 == 0:
                    word = -1
                    break
                state[after + other] = children[node * pages + (letter >> 6)] + popcount(mask & ~(-1 << (letter & 63)))
            if word >= 0:
                for p in range(pair_starts[line], pair_starts[line + 1]):
                    one = masks[state[after + pairs[4 * p]] * width + pairs[4 * p + 1]]
                    if one & masks[state[after + pairs[4 * p + 2]] * width + pairs[4 * p + 3]] == 0:
                        word = -1
                        break
            if word >= 0 and distinct:
                for other in range(line):
                    if identities[state[1 + other * FIELDS + CHOSEN]] == identities[word]:
                        word = -1
                        break

        if word < 0:
            line -= 1
            continue
        state[own + BLOCK], state[own + CHOSEN] = block, word
        pending[line] = bits
        if line < lines - 1:
            line += 1
            state[own + FIELDS + BLOCK] = ENTERING
            continue
        if room:
            for other in range(lines):
                finds[found * lines + other] = state[1 + other * FIELDS + CHOSEN]
        found += 1
        if first_only:
            line = 0
    state[0] = line
    return found
