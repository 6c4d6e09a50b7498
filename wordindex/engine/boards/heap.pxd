cimport cython
from wordindex.engine.arrays cimport Ints

@cython.locals(place=int)
cdef void arrange(Ints items, int first, int stop, Ints keys) noexcept nogil
cdef int take(Ints items, int first, int stop, Ints keys) noexcept nogil
@cython.locals(child=int)
cdef void _sink(Ints items, int first, int stop, Ints keys, int place) noexcept nogil
