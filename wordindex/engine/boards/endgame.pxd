cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards cimport heap, mixing
from wordindex.engine.boards.board cimport Board, Table
from wordindex.engine.boards.finder cimport Finder
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.boards.plays cimport Plays
from wordindex.engine.boards.replies cimport Replies
from wordindex.engine.boards.watch cimport Watch
from wordindex.engine.native cimport Block

cdef int _ENDLESS, _PROVEN, _NO_WORD, _FEWEST_BITS, _MOST_BITS
cdef object _BLOCKS

@cython.final
cdef class Endgame:
    cdef readonly Hand mover
    cdef Hand _other
    cdef Watch _watch
    cdef Board _board
    cdef Finder _finder
    cdef readonly Plays plays
    cdef Replies _replies
    cdef object _key_array
    cdef Block *_keys
    cdef Ints _floors, _ceilings, _choices, _floor_depths, _ceiling_depths
    cdef tuple _start
    cdef readonly int best, spent
    cdef int _other_spent, _side
    cdef readonly bint is_proven, has_ended
    cdef bint _has_passed

    @cython.locals(value=int)
    cpdef int solve(self, int depth) except? -1
    @cython.locals(value=int)
    cpdef int value_of(self, int play, int depth) except? -1
    cdef bint _ends_the_game(self, int play) noexcept
    cdef int _gain_of(self, int play) noexcept
    @cython.locals(key=Block, place=int, is_known=bint, favourite=int)
    cdef int _search(
        self, Hand mine, int spent, Hand theirs, int their_spent, bint has_passed, int depth, int alpha, int beta
    ) noexcept nogil
    @cython.locals(is_proven=bint, is_first=bint, waiting=int, play=int, found=int, floor=int, value=int, best=int)
    cdef int _try_plays(
        self, Hand mine, int spent, Hand theirs, int their_spent, bint has_passed, int depth, int alpha, int beta,
        int first, int favourite,
    ) noexcept nogil
    @cython.locals(value=int, play=int)
    cdef int _best_ending(self, Hand mine, int spent, int their_points, bint has_passed, int first) noexcept nogil
    @cython.locals(is_pass=bint)
    cdef int _after(
        self, int play, Hand mine, Hand theirs, int their_spent, int depth, int alpha, int beta
    ) noexcept nogil
    @cython.locals(place=int)
    cdef void _remember(self, Block key, int value, int depth, int alpha, int beta, int choice) noexcept nogil
