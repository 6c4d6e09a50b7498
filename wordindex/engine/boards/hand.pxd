cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.native cimport Block

cdef int _BLANK, _UNKNOWN
cdef object _BLOCKS

@cython.final
cdef class Worth:
    cdef Ints alone, together, balance
    cdef Block vowels

@cython.final
cdef class Hand:
    cdef Ints tiles, of_letter, _values
    cdef int all
    cdef Block for_blanks
    cdef Block *left
    cdef object _left
    cdef Worth _worth

    @cython.locals(place=int, used=int, tile=int)
    cdef int _tabulate(self, int going_out) except -1
    @cython.locals(place=int)
    cdef bint is_first_of_its_kind(self, int used) noexcept
    cdef int value(self, int used) noexcept
    @cython.locals(total=int, balance=int, tile=int, others=int)
    cdef int _valued(self, int kept) noexcept
