cimport cython
from wordindex.engine cimport native

@cython.final
cdef class _Stream:
    cdef object take

    cdef Py_ssize_t size(self) except -1
    cdef bytes piece(self)

@cython.locals(data=bytearray, piece=bytes)
cdef _array_from(_Stream stream, str code)
