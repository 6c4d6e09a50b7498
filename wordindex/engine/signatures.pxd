cimport cython
from wordindex.engine.arrays cimport Ints, Mask, Pace
from wordindex.engine.found cimport Found

@cython.final
cdef class SignatureTrie:
    cdef Ints letters, first_children, first_words, words

@cython.locals(path=str, before=str, depth=int, shared=Ints, depths=Ints, letters=Ints, first_children=Ints, nodes=Ints)
cdef list _levelled(list paths, Ints order, Ints letter_of_rank, int first)

@cython.final
cdef class Tiles:
    cdef Ints _points, _counts, _blanks_played
    cdef int _blanks
    cdef SignatureTrie _trie
    cdef Mask _among
    cdef Pace _pace
    cdef Found _found

    cpdef Found spell(self, tries, int longest, Mask among, check)
    @cython.locals(has_blank=bint)
    cdef int _visit(self, int node, int room, int score) except -1
    cdef int _take_words(self, int node, int score) except -1
    cdef int _noted_blanks(self) except -1
