cimport cython

@cython.final
cdef class Form:
    cdef readonly dict fields
    cdef readonly list arguments, required
    cdef list _argument_names
    cdef dict _checks

    cpdef add_by_position(self, dict given, tuple arguments, caller)
    cpdef fill(self, dict values, given)
