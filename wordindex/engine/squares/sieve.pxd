cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.native cimport Block

cdef Block _ALL_BITS

@cython.locals(width=Py_ssize_t, visits=dict)
cdef list _busiest(tries, Ints node_rows, int first_row, int room)

@cython.locals(width=Py_ssize_t, rows=Py_ssize_t, words=Py_ssize_t, mask=Block)
cdef _filled(tries, list sets, Py_ssize_t blocks, Pace pace)

@cython.locals(best=int, fewest=int, number=int)
cdef int _tightest_row(Block letters, held, int first_row) except -1
