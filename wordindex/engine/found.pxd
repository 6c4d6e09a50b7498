cimport cython
from wordindex.engine.arrays cimport Ints, Mask
from wordindex.engine.words cimport WordPage, Words

@cython.final
@cython.no_gc
cdef class Found:
    cdef Ints words, scores, blanks_at, blanks, order

    @cython.locals(column=Ints)
    cdef int add(self, int word, int score, int blanks_at) except -1
    @cython.locals(members=Ints, place=int, page=WordPage)
    cpdef add_all(self, Mask mask, Words words, most)
    cpdef sort_by_id(self)
    @cython.locals(entries=Ints)
    cpdef keep(self, test)
    @cython.locals(shortfalls=Ints, best=int)
    cpdef sort_by_score(self)
    @cython.locals(entries=Ints, place=int)
    cpdef sort(self, key)
