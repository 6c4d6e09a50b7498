cimport cython

@cython.final
cdef class Course:
    cdef object _lexicon, _moves, _unlisted
    cdef public object graph
