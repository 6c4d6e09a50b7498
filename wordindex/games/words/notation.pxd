cimport cython

@cython.locals(folded=str)
cpdef parse(text, alphabet)
