cimport cython
from wordindex.engine cimport native
from wordindex.engine.native cimport Block

cdef int _LEAST_ROOM, _STEPS_BETWEEN_CHECKS
cdef int _BOTH, _EITHER, _FIRST_ONLY
cdef Block _ALL_BITS
cdef object _INTS, _BLOCKS

@cython.final
@cython.no_gc
@cython.freelist(16)
cdef class Ints:
    cdef int *at
    cdef int size, room
    cdef object _values

    cdef int push(self, int value) except -1
    cdef int reserve(self, int more) except -1
    cpdef object toarray(self)
    cpdef list tolist(self)
    cdef void sort_run(self, int start, int stop) noexcept
    @cython.locals(ordered=Ints)
    cpdef Ints sorted_by(self, Ints keys)
    @cython.locals(spare=Ints, shift=int, highest=int, bits=int)
    cdef int sort_by(self, Ints keys, int offset) except -1
    @cython.locals(start=int)
    cdef void _deal(self, Ints keys, int offset, int shift, int last_digit, Ints spare) noexcept
    cpdef Ints picked(self, Ints places)
    cpdef Ints starts(self, int groups)
    cdef int require_size(self, int size) except -1
    cdef int require_within(self, int low, int stop) except -1
    cdef int require_starts(self, int groups, int total) except -1
    cdef int _hold(self, object values) except -1

@cython.final
@cython.no_gc
cdef class Mask:
    cdef readonly int first, stop
    cdef Py_ssize_t size
    cdef Block *blocks
    cdef object _values

    @cython.locals(common=Mask, other=Mask)
    cpdef Mask within(self, list others)
    cdef int _require_same_words(self, Mask other) except -1
    cpdef bint has(self, int word) noexcept
    @cython.locals(ids=Ints)
    cdef Ints ids(self)
    @cython.locals(combined=Mask)
    cdef Mask _combined(self, Mask other, int how)
    cdef int _take_in(self, Mask part) except -1
    cdef int _set(self, int word, bint wanted) except -1

@cython.final
cdef class Pace:
    cdef object _check
    cdef int _left

    cdef int spend(self, int steps) except -1
