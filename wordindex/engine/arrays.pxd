cimport cython
from wordindex.engine cimport native

cdef int _LEAST_ROOM, _STEPS_BETWEEN_CHECKS
cdef object _INTS

@cython.final
@cython.no_gc
cdef class Ints:
    cdef int *at
    cdef int size, room
    cdef object _values

    cdef int push(self, int value) except -1
    cdef int reserve(self, int more) except -1
    cdef int push_members(self, bytes bits, int first) except -1
    cpdef object toarray(self)
    cpdef list tolist(self)
    cdef void sort_run(self, int start, int stop) noexcept
    @cython.locals(source=Ints, starts=Ints, shift=int, highest=int)
    cpdef Ints sorted_by(self, Ints keys)
    cdef Ints _dealt(self, Ints keys, int shift, Ints starts)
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
    cdef readonly bytes bits

    cpdef bint has(self, int word) noexcept

@cython.final
cdef class Pace:
    cdef object _check
    cdef int _left

    cdef int spend(self, int steps) except -1
