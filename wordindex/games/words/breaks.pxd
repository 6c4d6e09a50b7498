cimport cython

@cython.final
cdef class Shape:
    cdef readonly object tokens, parts
    cdef readonly tuple lengths
    cdef readonly int words

    cpdef tuple length_range(self)

cpdef Shape shape_of(str text, tuple lengths, alphabet)
