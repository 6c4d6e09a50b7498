cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.found cimport Found
from wordindex.engine.ladders.graph cimport Graph
from wordindex.engine.anagrams.splits cimport Splits
from wordindex.engine.words cimport Pages, WordPage, Words

cdef int _PAIRS_HELD, _OFFENSIVE, _RUN, _NEWLINE
cdef list _ZIPFS

@cython.final
cdef class SpeltPage(WordPage):
    cdef str _spellings
    cdef Ints _starts, frequencies

    cdef inline bint is_offensive(self, int word) noexcept
    cdef inline object frequency(self, int word)
    cdef inline tuple spelt(self, int word)

@cython.final
cdef class Records:
    cdef Pages _pages
    cdef list _letters, _written, _pairs
    cdef bint _scored

    cpdef str spelling(self, int word)
    cpdef tuple variants(self, int word)
    cpdef frequency(self, int word)
    @cython.locals(place=int)
    cpdef list offensive(self, Found found, int start, int stop)
    @cython.locals(place=int)
    cpdef list frequencies(self, Found found, int start, int stop)
    @cython.locals(spellings=list, page=SpeltPage, words=Ints, first=int)
    cpdef list spellings(self, Found found, int start, int stop)
    @cython.locals(place=int)
    cpdef list variants_of(self, Found found, int start, int stop)
    @cython.locals(place=int)
    cpdef list lengths(self, Found found, int start, int stop)
    @cython.locals(place=int)
    cpdef list scores(self, Found found, int start, int stop)
    @cython.locals(place=int)
    cpdef list blanks(self, Found found, int start, int stop)
    @cython.locals(matches=list, size=Py_ssize_t)
    cpdef list matches(self, kind, Found found, int start, int stop, Py_ssize_t bonus_length, bonus)
    @cython.locals(node=int, word=int, spelt=tuple, spellings=list, page=SpeltPage, is_as_keys=bint, is_offensive=bint)
    cpdef ladder(self, kind, Graph graph, tuple route, unlisted)
    @cython.locals(letters=tuple, place=int)
    cdef tuple _blanks(self, Ints blanks, int start)
    @cython.locals(pair=tuple)
    cdef tuple _pair(self, int one, int other)
    cdef inline SpeltPage _page(self, int word)

@cython.final
cdef class Phrases:
    cdef object _kind
    cdef Splits _splits
    cdef list _spellings
    cdef int _included
    cdef Ints _firsts, _phrase, _codes, _starts

    @cython.locals(text=Ints)
    cpdef str lines(self, int count)
    @cython.locals(total=object, ways=object)
    cpdef tally(self, int splits)
    cdef inline int _write(self, int spelling, Ints text) except -1
    cdef bint _turn(self) except -1
    cdef bint _next_split(self) except -1
    cdef int _start_again_from(self, int first) except -1
