cimport cython

@cython.final
cdef class Shape:
    cdef readonly object tokens, parts
    cdef readonly tuple lengths
    cdef readonly int words
