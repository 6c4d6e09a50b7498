cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Mask
from wordindex.engine.words cimport WordPage, Words

cdef int _WORD, _SCORE, _BLANKS, _SHORTFALL, _WIDTH

@cython.final
@cython.no_gc
cdef class Found:
    cdef Ints _entries, _order, blanks

    cdef inline int word_at(self, int place) noexcept
    cdef inline int score_at(self, int place) noexcept
    cdef inline int blanks_at(self, int place) noexcept
    cdef int add(self, int word, int score, int blanks_at) except -1
    @cython.locals(members=Ints, place=int, page=WordPage)
    cpdef add_all(self, Mask mask, Words words, most)
    @cython.locals(page=WordPage)
    cpdef load_pages(self, Words words)
    cdef Ints words(self)
    cpdef sort_by_id(self)
    @cython.locals(kept=Ints)
    cpdef keep(self, test)
    @cython.locals(tallies=Ints, least=int, kept=int)
    cpdef keep_best(self, Py_ssize_t count)
    @cython.locals(best=int)
    cpdef sort_by_score(self)
    @cython.locals(entries=Ints, place=int)
    cpdef sort(self, key)
    @cython.locals(best=int)
    cdef int _best_score(self) noexcept
