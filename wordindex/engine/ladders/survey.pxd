cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.ladders.graph cimport Graph

cdef int _RING, _TWICE, _TIERS

@cython.final
cdef class Survey:
    cdef Graph _graph
    cdef list _tiers
    cdef Ints _starts
    cdef Pace _pace
    cdef int _width
    cdef object _sets, _seen

    @cython.locals(neighbours=Ints)
    cpdef bint step(self) except -1
    @cython.locals(tier=Graph, fair=bint)
    cdef bint _settle(self) except -1
