cimport cython
from wordindex.engine.arrays cimport Ints, Mask
from wordindex.engine.words cimport Words

@cython.final
@cython.no_gc
cdef class Found:
    cdef Ints words, blanks_at, blanks, order

    cdef int add(self, int word, int blanks_at) except -1
    cpdef add_all(self, Mask mask)
    cdef int score(self, int entry, Words words) except? -1
    @cython.locals(entries=Ints)
    cpdef keep(self, test, Words words)
    @cython.locals(shortfalls=Ints, best=int)
    cpdef sort_by_score(self, Words words)
    @cython.locals(entries=Ints, place=int)
    cpdef sort(self, key)
