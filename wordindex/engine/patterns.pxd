cimport cython
from wordindex.engine.arrays cimport Mask

@cython.locals(position=Py_ssize_t)
cdef Mask _placed(run, Py_ssize_t start, sets, Mask words, dict bound)
