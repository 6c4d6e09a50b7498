cimport cython
from wordindex.engine.arrays cimport Mask

cpdef Mask matching(pattern, sets, Mask among, check)
@cython.locals(position=Py_ssize_t, required=list)
cdef Mask _placed(run, Py_ssize_t start, sets, Mask words, dict bound)
