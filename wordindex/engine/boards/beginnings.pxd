cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.boards.watch cimport Watch
from wordindex.engine.boards.wordgraph cimport WordGraph
from wordindex.engine.native cimport Block

cdef int _BLANK

@cython.final
cdef class Beginnings:
    cdef WordGraph _graph
    cdef Watch _watch
    cdef Ints links, used, lasts, parents, following, sizes, _heads
    cdef int count

    cdef int first(self, int letter, int size) noexcept nogil
    @cython.locals(parent=int, count=int, letters=Block, free=int)
    cdef void list_for(self, Hand hand, int spent) noexcept nogil
    @cython.locals(letter=int, beginning=int)
    cdef void _chain(self, int spent) noexcept nogil
    cdef bint _grow(self, int size) noexcept nogil
