cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards cimport mixing
from wordindex.engine.boards.board cimport Board, Table
from wordindex.engine.boards.finder cimport Finder
from wordindex.engine.boards.hand cimport Hand, Worth
from wordindex.engine.boards.watch cimport Watch
from wordindex.engine.native cimport Block

@cython.final
cdef class Customs:
    cdef Worth usual, last
    cdef int for_an_exchange, most_scoreless

@cython.final
cdef class Player:
    cdef Hand hand
    cdef Ints known
    cdef readonly int score, kept

    @cython.locals(place=int)
    cdef void begin(self) noexcept nogil

@cython.final
cdef class Game:
    cdef Table _table
    cdef Customs _customs
    cdef Watch _watch
    cdef Finder _finder
    cdef readonly Board board
    cdef readonly Player first, second
    cdef readonly Ints bag
    cdef Ints _unseen, _returned
    cdef Block _state
    cdef readonly int turns
    cdef readonly bint has_ended
    cdef int _scoreless, _scoreless_before

    @cython.locals(place=int)
    cpdef void deal(self, Block seed) noexcept nogil
    @cython.locals(mover=Player, other=Player, best=Ints, play=int, used=int)
    cpdef list take_turn(self, bint by_equity, int choices)
    @cython.locals(mover=Player, other=Player)
    cpdef make(self, tuple play)
    @cython.locals(axis=int, used=int, score=int, tiles=Ints, gains=Ints, bags=Ints, number=int)
    cpdef list play_out(self, tuple opening, int plies, seeds)
    @cython.locals(place=int)
    cdef void _put(self, Player mover, Player other, Ints tiles, int axis, int used, int score) noexcept nogil
    cdef void _go_on(self, int turns) noexcept nogil
    cdef void _play_the_best(self, Player mover, Player other) noexcept nogil
    @cython.locals(exchangeable=int)
    cdef void _find(self, Player mover, Player other, int most, bint by_equity) noexcept nogil
    @cython.locals(is_exchange=bint)
    cdef void _make(self, Player mover, Player other, int play) noexcept nogil
    @cython.locals(place=int)
    cdef void _end_turn(self, Player mover, Player other, int used, int score, bint is_exchange) noexcept nogil
    cdef void _draw(self, Player player) noexcept nogil
    cdef void _put_in_bag(self, int tile) noexcept nogil
    cdef int _below(self, int stop) noexcept nogil
