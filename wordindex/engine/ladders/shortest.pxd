cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.ladders.graph cimport Graph

cdef int _PLACED
cdef object _LONGS

@cython.final
cdef class Shortest:
    cdef readonly int steps
    cdef Graph _graph
    cdef Pace _pace
    cdef Ints _labels, _neighbours, _nodes, _first_choices, _choices, _taken

    @cython.locals(route=list, place=int)
    cpdef tuple next_route(self)
    cdef int _turn(self, Ints taken) noexcept
    @cython.locals(near=Ints, far=Ints, meeting=Ints, near_steps=int, far_steps=int)
    cdef int _meet(self, int start, int end, int max_steps) except -2
    @cython.locals(is_new=int, size=int, node=int)
    cdef int _grow(self, Ints ring, int label, int opposite, Ints meeting) except -1
    cdef int _trace_back(self, Ints ring, int from_start, int to_end) except -1
    cdef int _lay_out(self, int start) except -1
    cdef int _rank_choices(self) except -1
    cdef bint _is_better(self, int one, int other, long long *remainders) except -1
