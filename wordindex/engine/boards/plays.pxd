cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.native cimport Block
from wordindex.engine.boards.wordgraph cimport WordGraph

cdef int _BLANK, _BORDER, _NO_CROSSING, _EXCHANGE
cdef Block _ANY_LETTER
cdef object _BLOCKS

cdef inline int node_of(int link) noexcept
cdef inline bint ends_word(int link) noexcept
cdef inline int link_to(int node) noexcept
cdef inline int letter_of(int cell) noexcept
cdef inline int first_of(int tiles) noexcept

@cython.final
cdef class Table:
    cdef Ints letter_premiums, word_premiums, points
    cdef int width, start, rack_size, bonus

@cython.final
cdef class Plays:
    cdef WordGraph _graph
    cdef Table _table
    cdef Hand hand
    cdef Pace _pace
    cdef Ints scores, used, blanks, words_at, words
    cdef Ints _cells, _placed, _cross_scores, _is_anchor, _new, _weights
    cdef Ints _links, _begun, _parents, _lasts, _lengths, _by_letter, _letter_starts
    cdef object _crossing_sets
    cdef Block *_crossing
    cdef int _step, _anchor, _first, _beginning, _word

    @cython.locals(used=int)
    cpdef add_exchanges(self)
    cdef int equity(self, int play) noexcept
    @cython.locals(equities=Ints, scores=Ints, first=Ints, second=Ints, play=int)
    cdef Ints best(self, bint by_equity, int most)
    @cython.locals(width=int, tiles=int, square=int, place=int, cell=int)
    cdef bint _lay(self, str cells) except -1
    @cython.locals(parent=int, link=int, used=int, letters=Block, letter=int)
    cdef int _list_beginnings(self) except -1
    @cython.locals(square=int)
    cdef int _search(self, int step, int across) except -1
    @cython.locals(first=int, stop=int, score=int, link=int, letters=Block, letter=int)
    cdef void _cross(self, int square, int step) noexcept
    @cython.locals(letters=Block, bit=Block)
    cdef inline int _follow(self, int link, int letter) noexcept
    @cython.locals(free=int)
    cdef inline int _take(self, int used, int letter) noexcept
    cdef int _through(self, int link, int square, int step) noexcept
    @cython.locals(first=int)
    cdef int _after_tiles(self) except -1
    @cython.locals(
        anchor=int, step=int, room=int, letters=Block, after=int, following=Block, letter=int, place=int, beginning=int,
        link=int,
    )
    cdef int _after_beginnings(self) except -1
    cdef int _extend(self, int link, int square, int used) except -1
    @cython.locals(letters=Block, letter=int)
    cdef int _place(self, int link, int square, int used) except -1
    @cython.locals(
        beginning=int, square=int, step=int, table=Table, length=int, main=int, crossings=int, count=int, times=int,
        place=int, cell=int, number=int, crossed=int,
    )
    cdef int _take_word(self, int stop) except -1
    @cython.locals(later=int, cell=int, blank=int, own=int)
    cdef int _assign(self, int number, int score, int used, int blanks) except -1
    @cython.locals(play=int, column=Ints)
    cdef int _add(self, int score, int used, int blanks) except -1

@cython.locals(best=int, place=int)
cdef void _turn_into_shortfalls(Ints values) noexcept
@cython.locals(counts=Ints, bound=int, places=Ints, place=int)
cdef Ints _lowest(Ints values, int most)
