cimport cython
from wordindex.engine.arrays cimport Ints

cdef int _STEPS_BETWEEN_CHECKS

@cython.final
cdef class Watch:
    cdef object _check, _reason
    cdef int _left
    cdef bint is_stopped

    cdef void spend(self, int steps) noexcept nogil
    cdef bint has_room(self, Ints ints, int size) noexcept nogil
    cpdef finish(self)
    cdef void _look(self) noexcept with gil
    cdef void _grow(self, Ints ints, int size) noexcept with gil
