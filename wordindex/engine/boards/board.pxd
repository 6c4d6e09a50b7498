cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards cimport mixing
from wordindex.engine.boards.wordgraph cimport WordGraph
from wordindex.engine.native cimport Block

cdef int _BORDER, _NO_CROSSING, _CHANGES_FOR_A_TILE
cdef object _BLOCKS

@cython.final
cdef class Table:
    cdef WordGraph graph
    cdef Ints letter_premiums, word_premiums, points
    cdef int width, size, start, rack_size, bonus
    cdef Block for_blanks

@cython.final
cdef class Board:
    cdef Table table
    cdef WordGraph _graph
    cdef Ints cells, crossed, leads, _placed, _marks
    cdef list _arrays
    cdef Block *fits
    cdef Block *anchors
    cdef Block *_changes
    cdef Block *_old_anchors
    cdef Block key, _letters
    cdef int anchor_blocks, tiles, _plays, _changed

    cdef int step_of(self, int spot) noexcept nogil
    cdef void put(self, int square, int cell) noexcept nogil
    @cython.locals(block=int, number=int)
    cdef void settle(self, int axis) noexcept nogil
    @cython.locals(block=int, spot=int)
    cdef void unmake(self) noexcept nogil
    cdef void unmake_all(self) noexcept nogil
    @cython.locals(room=int, square=int)
    cdef int room_before(self, int spot, int most) noexcept nogil
    @cython.locals(square=int, place=int, cell=int, spot=int)
    cdef int _lay(self, str cells) except -1
    @cython.locals(before=int, after=int)
    cdef void _look_past_run(self, int spot) noexcept nogil
    @cython.locals(square=int, first=int, stop=int, score=int, letters=Block, fitting=Block)
    cdef void _look_along(self, int spot) noexcept nogil
