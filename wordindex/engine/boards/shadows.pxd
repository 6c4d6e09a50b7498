cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards.beginnings cimport Beginnings
from wordindex.engine.boards.board cimport Board, Table
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.native cimport Block

cdef int _BLANK, _HOPELESS, _MOST_TIMES, _SIZES

@cython.final
cdef class Shadows:
    cdef Board _board
    cdef Table _table
    cdef Ints wanted, _left_times, _left_points, _hopes, _most_points, _is_word
    cdef Block _letters, _own
    cdef int _tiles

    @cython.locals(place=int, size=int, used=int, rank=int, row=int, first=int)
    cdef void prepare(self, Hand hand, Beginnings beginnings, bint by_equity) noexcept nogil
    @cython.locals(
        square=int, points=int, is_alone=int, times=int, crossings=int, after=int, best=int, count=int, here=int,
        left=int, all_times=int, rank=int,
    )
    cdef int cast(self, int spot, int floor) noexcept nogil
    @cython.locals(left=int, square=int, extra=int)
    cdef int _look_left(self, int spot, int step) noexcept nogil
    cdef inline int _hope(self, int size, int is_alone, int times) noexcept nogil
    @cython.locals(most=int)
    cdef inline int _best_tile(self, Block letters) noexcept nogil
    @cython.locals(used=int, beginning=int, spare=int, place=int)
    cdef void _mark_words(self, Hand hand, Beginnings beginnings) noexcept nogil
