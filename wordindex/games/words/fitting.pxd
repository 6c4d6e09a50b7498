cimport cython
from wordindex.engine.found cimport Found
from wordindex.engine.patterns cimport matching
from wordindex.games.words.breaks cimport Shape, shape_of
from wordindex.games.words.conditions cimport conditions_of, lengths_of
from wordindex.games.words.listing cimport is_sifted, listing
from wordindex.lexicon.lexicon cimport Lexicon

@cython.locals(shape=Shape)
cpdef fitting(Lexicon lexicon, request)
@cython.locals(found=Found, conditions=list)
cdef Found _found(Lexicon lexicon, Shape shape, request, bint whole)
