cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards cimport heap
from wordindex.engine.boards.beginnings cimport Beginnings
from wordindex.engine.boards.board cimport Board, Table
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.boards.plays cimport Plays
from wordindex.engine.boards.shadows cimport Shadows
from wordindex.engine.boards.watch cimport Watch
from wordindex.engine.boards.wordgraph cimport WordGraph
from wordindex.engine.native cimport Block

cdef int _BLANK, _NO_WORD, _NO_FLOOR, _ANY_LENGTH, _MOST_LEADERS

cdef inline int node_of(int link) noexcept nogil
cdef inline bint ends_word(int link) noexcept nogil
cdef inline int letter_of(int cell) noexcept nogil
cdef inline int first_of(int tiles) noexcept nogil

@cython.final
cdef class Finder:
    cdef Board _board
    cdef Table _table
    cdef WordGraph _graph
    cdef Watch _watch
    cdef readonly Plays plays
    cdef Beginnings _beginnings
    cdef Shadows _shadows
    cdef Ints _placed, _new, _weights, _leaders, _spots, _hopes
    cdef Block *_left
    cdef int *_of_letter
    cdef int *_values
    cdef int best, _best_rank, _floor, _most, _spent, _tiles, _anchor, _axis, _step, _beginning, _word
    cdef bint _by_equity

    cdef void find_all(self, Hand hand, int spent) noexcept nogil
    @cython.locals(used=int, number=int, stop=int)
    cpdef void find_best(self, Hand hand, int most, bint by_equity, int exchangeable) noexcept nogil
    @cython.locals(count=int, axes=int, block=int, anchors=Block, square=int, spot=int)
    cdef void _begin(self, Hand hand, int spent, int most, bint by_equity) noexcept nogil
    cdef inline bint _is_open(self, int spot) noexcept nogil
    @cython.locals(left=int, number=int)
    cdef void _search_everywhere(self) noexcept nogil
    cdef void _search(self, int spot) noexcept nogil
    @cython.locals(
        sizes=int, left=int, square=int, onward=Block, letters=Block, its_sizes=int, ending=int, beginning=int,
        goes_on=int, is_long_enough=int,
    )
    cdef void _after_beginnings(self, int spot) noexcept nogil
    cdef inline Block _letters_for(self, int link, int spot, int used) noexcept nogil
    @cython.locals(before=Block)
    cdef inline int _follow(self, int link, int letter) noexcept nogil
    cdef inline void _extend(self, int link, int square, int used, int lengths) noexcept nogil
    @cython.locals(letters=Block, letter=int, free=int)
    cdef void _place(self, int link, int square, int used, int lengths) noexcept nogil
    @cython.locals(first=int, length=int, place=int, square=int, beginning=int)
    cdef void _take_word(self, int stop) noexcept nogil
    @cython.locals(main=int, crossings=int, count=int, times=int, place=int, square=int, number=int, times_across=int)
    cdef int _weigh(self, int first, int length) noexcept nogil
    @cython.locals(later=int, blank=int, own=int)
    cdef void _assign(self, int number, int score, int used, int blanks) noexcept nogil
    @cython.locals(rank=int)
    cdef inline void _offer(self, int score, int used, int blanks) noexcept nogil
    cdef void _join_the_leaders(self, int rank) noexcept nogil
