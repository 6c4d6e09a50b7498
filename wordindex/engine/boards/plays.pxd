cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards.board cimport Board
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.boards.watch cimport Watch

cdef int _AS_BLANK, _AFTER_EVERY_ANCHOR

@cython.final
cdef class Plays:
    cdef Watch _watch
    cdef Ints scores, used, blanks, words_at, words
    cdef readonly int count

    cdef void add(self, int score, int used, int blanks, int word) noexcept nogil
    @cython.locals(square=int, place=int)
    cdef void make(self, int play, Board board) noexcept nogil
    @cython.locals(equities=Ints, scores=Ints, anchors=Ints, first=Ints, second=Ints, play=int, spot=int)
    cdef Ints best(self, Hand hand, bint by_equity, int most)
    cdef bint _grow(self, int size) noexcept nogil

@cython.locals(best=int, place=int)
cdef void _turn_into_shortfalls(Ints values) noexcept
@cython.locals(counts=Ints, bound=int, places=Ints, place=int)
cdef Ints _lowest(Ints values, int most)
