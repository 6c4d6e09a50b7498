cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints

cdef double _FOR_MORE_WORDS
cdef object _FLOATS

@cython.final
cdef class Answers:
    cdef int _count, _length
    cdef dict _rows
    cdef list _arrays
    cdef Ints _places, _greens, _yellows, _taken, _firsts
    cdef double *_weights
    cdef double *_totals
    cdef double *_heaviest
    cdef double _total

    @cython.locals(answer=int, first=int, place=int, own=int)
    cpdef double cost(self, str guess) except -1
    @cython.locals(answer=int, there=int, spare=int, open_places=int)
    cdef void _colour(self, int row, int own) noexcept
    @cython.locals(answer=int, slot=int, parts=int, last=int)
    cdef int _part(self) noexcept
    @cython.locals(part=int, cost=double, spread=double)
    cdef double _cost_of_parts(self, int parts) noexcept
