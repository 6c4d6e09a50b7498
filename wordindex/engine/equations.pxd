cimport cython
from wordindex.engine.arrays cimport Pace

@cython.final
cdef class Piece:
    cdef readonly int variable
    cdef readonly bint is_reversed, is_star
    cdef readonly str letters

@cython.final
cdef class Step:
    cdef list pieces
    cdef int shortest, stop
    cdef object candidates
    cdef bint taken_on_trust

@cython.locals(piece=Piece, text=str)
cpdef str spelt(list pieces, list bound)

@cython.final
cdef class Solver:
    cdef list _steps, _shortest, _stops, _bound, _chosen
    cdef dict _ranks
    cdef set _found
    cdef object _accepts
    cdef Pace _pace
    cdef int _words

    cpdef set solutions(self, str first)
    @cython.locals(step=Step)
    cdef int _try(self, int number, str word) except -1
    @cython.locals(step=Step, word=str)
    cdef int _go_on(self, int number) except -1
    cdef int _match(self, int number, list pieces, int place, str word, int at) except -1
    @cython.locals(piece=Piece, left=int, size=int, shortest=int, stop=int, known=str, run=str)
    cdef int _match_piece(self, int number, list pieces, int place, str word, int at) except -1
