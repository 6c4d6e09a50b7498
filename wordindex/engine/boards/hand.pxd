cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards.board cimport Table
from wordindex.engine.native cimport Block

cdef int _BLANK, _A_VOWEL, _A_CONSONANT
cdef object _BLOCKS

@cython.final
cdef class Worth:
    cdef Ints alone, together, balance
    cdef Block vowels

@cython.final
cdef class Hand:
    cdef Table _table
    cdef Ints tiles, of_letter, values, points, _balances
    cdef int all
    cdef Block *left
    cdef object _left

    cdef void add(self, int tile) noexcept nogil
    @cython.locals(place=int, kept=int)
    cdef void remove(self, int used) noexcept nogil
    @cython.locals(place=int, total=int)
    cdef int total_points(self) noexcept nogil
    @cython.locals(place=int, used=int, tile=int, more=int, kind=int)
    cpdef void appraise(self, Worth worth, int going_out) noexcept nogil
    @cython.locals(place=int)
    cdef bint is_first_of_its_kind(self, int used) noexcept nogil
    @cython.locals(used=int, free=int)
    cdef int first_like(self, int tiles, int spent) noexcept nogil
    cdef inline int _added_by(self, int tile, int others, Worth worth) noexcept nogil
