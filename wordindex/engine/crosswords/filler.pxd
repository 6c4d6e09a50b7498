cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.crosswords.domains cimport Domains, Domain
from wordindex.engine.native cimport Block

cdef int _FIRST_FAILURES
cdef double _GROWTH, _A_STEP_OF_COST, _A_DULL_ENDING, _NOISE, _FIRST_NOISE
cdef object _FLOATS

@cython.final
cdef class Filler:
    cdef Domains _domains
    cdef int _dull
    cdef long long _random
    cdef Ints _slots, _words
    cdef object _room_values
    cdef double *_room
    cdef bint _has_filled, _is_sound
    cdef readonly bint is_possible

    @cython.locals(failures=cython.longlong, restart_at=cython.longlong, interval=double)
    cpdef bint search(self, long long most_failures) except -1
    @cython.locals(slot=Domain, ids=list)
    cpdef list filled(self)
    @cython.locals(one=Domain, other=Domain)
    cpdef forbid(self, int number, int other_number)
    @cython.locals(best=int, most=int, slot=Domain, weight=int, position=int)
    cpdef int trouble(self) except? -1
    @cython.locals(slot=Domain)
    cpdef int count(self, int number) except -1
    @cython.locals(slot=Domain, scored=list, word=int)
    cpdef list ranked(self, int number, double alike, double step)
    @cython.locals(is_sound=bint)
    cpdef bint allows(self, int number, int word) except -1
    cdef int _refute(self) except -1
    cdef int _restart(self) except -1
    @cython.locals(number=int, slot=Domain, word=int)
    cdef bint _assume_next(self) except -1
    @cython.locals(best=int, least=double, slot=Domain, weight=double, position=int)
    cdef int _most_constrained(self) except -2
    @cython.locals(best=int, most=double, noise=double, block=int, words=Block, word=int, merit=double)
    cdef int _best_word(self, Domain slot) except -1
    @cython.locals(position=int, letters=Block, other=int, is_open=bint, crossing=Domain, letter=int, room=double)
    cdef int _weigh_letters(self, Domain slot) except -1
    @cython.locals(merit=double, position=int)
    cdef double _merit(self, Domain slot, int word) noexcept
