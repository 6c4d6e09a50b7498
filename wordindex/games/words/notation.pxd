cimport cython

cdef tuple _OTHER_UNKNOWNS

@cython.locals(folded=str, unknown=str)
cpdef parse(text, alphabet)
