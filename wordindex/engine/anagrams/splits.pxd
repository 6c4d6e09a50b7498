cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.native cimport Block

cdef Block _MIXER, _ALL_BITS

@cython.final
cdef class Splits:
    cdef Ints chosen
    cdef int count
    cdef Pace pace
    cdef Py_ssize_t _most, _limbs, _shortest, _longest, _depth, _table_bits
    cdef Block _size_field
    cdef list _arrays
    cdef Block *_signatures
    cdef Block *_rests
    cdef Block *_spares
    cdef long long *_weights
    cdef long long *_rest_weights
    cdef Ints _candidates, _starts, _tried, _table

    cdef bint advance(self) except -1
    @cython.locals(left=Py_ssize_t)
    cdef bint _choose(self, int depth) except -1
    cdef int _descend(self, int depth) except -1
    cdef int _first_weighing(self, long long weight, int depth) noexcept
    @cython.locals(borrowed=Block)
    cdef bint _fits(self, int signature, int depth) noexcept
    cdef bint _finishes(self, int depth, int last) noexcept
    @cython.locals(differences=Block)
    cdef bint _is_rest(self, int signature, int depth) noexcept
    cdef int _index(self, int count) except -1
    @cython.locals(mixed=Block)
    cdef int _slot(self, Block *numbers, int place) noexcept
