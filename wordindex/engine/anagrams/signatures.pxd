cimport cython
from wordindex.engine.arrays cimport Ints, Mask, Pace
from wordindex.engine.found cimport Found

cdef int _MOST_TALLIED

@cython.final
cdef class SignatureTrie:
    cdef Ints letters, first_children, first_words, words

@cython.final
cdef class _Paths:
    cdef Ints lengths, _letters, _ranks
    cdef int width

    cdef int _fill(self, str ranks) except -1
    @cython.locals(order=Ints, column=Ints)
    cdef Ints in_order(self)
    cdef int shared(self, int one, int other) noexcept
    cdef int letter(self, int path, int depth) noexcept

@cython.locals(paths=_Paths, shared=Ints, depths=Ints, letters=Ints, first_children=Ints, nodes=Ints)
cpdef list trie_columns(signatures, int first, alphabet)

@cython.final
cdef class TileValues:
    cdef Ints points, for_blanks
    cdef readonly dict places

@cython.final
@cython.no_gc
cdef class Tiles:
    cdef Ints _points, _for_blanks, _counts, _blanks_played, _tallies
    cdef TileValues _values
    cdef int _blanks, _least
    cdef long long _worth, _places_left
    cdef SignatureTrie _trie
    cdef Mask _among
    cdef Pace _pace
    cdef Found _found

    cpdef Found spell(self, list tries, int longest, Mask among, long long best, check)
    @cython.locals(points=cython.longlong)
    cdef int _visit(self, int node, int room, int score, long long reach) except -1
    @cython.locals(among=Mask, bit=int)
    cdef int _take_words(self, int first, int stop, int score) except -1
    cdef int _noted_blanks(self) except -1

@cython.locals(following=Ints, lasts=dict, last=int)
cpdef anagram_rings(list signatures, int first)
