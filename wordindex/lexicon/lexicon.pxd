cimport cython
from wordindex.engine.anagrams.signatures cimport Tiles, TileValues
from wordindex.engine.arrays cimport Mask
from wordindex.engine.found cimport Found
from wordindex.engine.words cimport Words
from wordindex.lexicon.records cimport Records

@cython.final
cdef class Lexicon:
    cdef dict __dict__
    cdef readonly object library, scope, reader, alphabet, shelves, allowed, with_breaks, masks, graphs
    cdef readonly bint ranked, has_ratings
    cdef readonly tuple rated
    cdef readonly Words words
    cdef readonly Records records
    cdef int _longest
    cdef TileValues _tile_values
    cdef object _signatures

    cpdef lengths(self, shortest, longest=*)
    @cython.locals(allowed=Mask)
    cpdef int find(self, str key) except -1
    @cython.locals(tiles=Tiles)
    cpdef Found made_from(self, str letters, int blanks, lengths, Mask among, check, best=*)
