cimport cython
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.ladders.graph cimport Graph

@cython.final
cdef class Rings:
    cdef Graph _graph
    cdef bint _back
    cdef Pace _pace
    cdef Ints _labels, _reached, _neighbours
    cdef int _outer

    cpdef begin(self, int source)
    cpdef bint grow(self) except -1
    cpdef int spread(self, int source) except -1
    cpdef steps(self, int node)
    cdef int _also_from(self, int source) except -1
    cdef tuple _measured(self, int first)
