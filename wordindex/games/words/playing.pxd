cimport cython
from wordindex.engine.found cimport Found
from wordindex.games.words.conditions cimport conditions_of, lengths_of
from wordindex.games.words.listing cimport best_wanted, listing
from wordindex.lexicon.lexicon cimport Lexicon

cdef tuple _BLANKS

@cython.locals(tiles=str, letters=str, blank=str)
cpdef tuple parse_rack(text, alphabet)
@cython.locals(letters=str, board=str, blanks=int, found=Found, conditions=list)
cpdef playable(Lexicon lexicon, tuple rack, request)
