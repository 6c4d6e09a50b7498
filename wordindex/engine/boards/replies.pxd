cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards cimport heap
from wordindex.engine.boards.board cimport Board
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.boards.plays cimport Plays
from wordindex.engine.boards.watch cimport Watch

cdef int _MOST_REPLIES, _NO_CEILING, _NO_OUT, _GOES_OUT, _FOR_TEMPO

@cython.final
cdef class Replies:
    cdef Board _board
    cdef Plays _plays
    cdef Watch _watch
    cdef Ints estimates, ceilings, order, _spoils, _own_outs, _their_outs, _scores, _used, _best_by_set

    @cython.locals(play=int)
    cdef bint weigh(self, Hand mine, int spent, Hand theirs, int their_spent, int first, int replies) noexcept nogil
    @cython.locals(gain=int)
    cdef void _weigh_one(self, int play, Hand mine, Hand theirs) noexcept nogil
    @cython.locals(free=int, some=int, play=int)
    cdef void _note_outs(self, Hand hand, int spent, int first, int stop, Ints outs) noexcept nogil
    @cython.locals(play=int, rank=int, square=int, count=int, reply=int)
    cdef void _choose(self, Hand theirs, int spent, int first) noexcept nogil
    @cython.locals(square=int, before=int, after=int, _=int)
    cdef void _mark(self, int word, int bit) noexcept nogil
    @cython.locals(spoilt=int, square=int, place=int)
    cdef int _spoilt_by(self, int play) noexcept nogil
