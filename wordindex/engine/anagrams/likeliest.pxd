cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.native cimport Block

cdef long long _STAND_IN

@cython.final
cdef class Costed:
    cdef Ints counts, letters, costs, starts

    @cython.locals(prices=Ints, excesses=Ints, total=cython.longlong, lowest=cython.longlong)
    cdef Ints excesses(self, check)
    @cython.locals(word=int)
    cdef list _prices(self, check)
    @cython.locals(gain=double, most=double)
    cdef tuple _best_bargain(self, held)

@cython.final
cdef class Likeliest:
    cdef Costed _words
    cdef Pace _pace
    cdef Py_ssize_t _most, _limbs
    cdef long long _done, _step, _effort, _next, _bound
    cdef list _arrays, _found
    cdef tuple _last, _cut
    cdef Block *_packed
    cdef Block *_rests
    cdef Ints _excesses, _left, _rarest, _candidates, _chosen

    cdef int _extend(self, int depth, int first, int stop, long long spent, int letters) except -1
    cdef int _follow(self, int depth, int first, int chosen, int stop, long long spent, int letters) except -1
    cdef inline bint _is_beyond(self, long long excess) noexcept
    @cython.locals(borrowed=Block)
    cdef inline bint _fits(self, int word, int depth) noexcept
    cdef inline int _length(self, int word) noexcept
    cdef void _take(self, int word, int sign) noexcept
    cdef int _keep(self, int count, long long excess) except -1
    cdef void _measure(self, int word) noexcept
