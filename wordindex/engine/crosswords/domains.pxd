cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Mask, Pace
from wordindex.engine.native cimport Block
from wordindex.engine.words cimport WordPage, Words

cdef object _BLOCKS, _FLOATS
cdef int _FEW_WORDS

@cython.locals(values=object, rarities=cython.p_double, word=int, page=WordPage, thousandths=int)
cpdef object rarities_of(Words words, int first, int stop)

@cython.final
cdef class Stock:
    cdef int length, width, blocks
    cdef Ints ids, letters
    cdef object _sets, _costs
    cdef Block *sets
    cdef double *costs

    @cython.locals(members=Ints, padded=object, given=cython.p_double, place=int)
    cdef int _choose(self, Mask among, object costs, double most) except -1
    @cython.locals(word=int, page=WordPage, keys=str, place=int, position=int, letter=int)
    cdef int _take_in(self, Words words, Ints places) except -1
    cpdef int id_of(self, int word)
    cpdef int size(self)

@cython.final
cdef class Domain:
    cdef int number, length, count, low, high
    cdef long long saved_in
    cdef bint is_stale
    cdef Stock stock
    cdef Ints cells
    cdef object _state
    cdef Block *state

    @cython.locals(word=int)
    cdef void _admit(self, double most) noexcept
    cdef int first_word(self) noexcept
    cdef bint has(self, int word) noexcept
    @cython.locals(going=Block, staying=Block, by_going=bint, block=int, letters=Block, first=int, words=Block)
    cdef void keep_letters(self, int position, Block allowed) noexcept
    @cython.locals(position=int, block=int, words=Block, first=int)
    cdef void recount(self, Block *missing) noexcept
    @cython.locals(position=int, letters=Block, first=int, letter=int)
    cdef void _try_letters(self, int block, Block words, Block *missing) noexcept
    @cython.locals(count=int, block=int, words=Block)
    cdef int having(self, int position, int letter) noexcept

@cython.final
cdef class Domains:
    cdef list slots
    cdef Pace _pace
    cdef object _letters, _scratch, _trail_values
    cdef Block *letters
    cdef Block *_trail
    cdef Ints weights, owners, rivals, _marks, _stale
    cdef int _top, failed
    cdef long long _epoch

    @cython.locals(slot=Domain, position=int, cell=int)
    cdef int _link(self) except -1
    @cython.locals(first=int)
    cdef int crossing(self, Domain slot, int position) noexcept
    @cython.locals(block=int)
    cdef bint assume(self, Domain slot, int word) except -1
    cdef int exclude(self, Domain slot, int word) except -1
    @cython.locals(top=int, slot=Domain, position=int, block=int)
    cdef int retract(self) except -1
    @cython.locals(is_sound=bint, best=int, least=int, place=int, slot=Domain)
    cdef bint settle(self) except -1
    @cython.locals(narrowed=int, position=int)
    cdef bint _revise(self, Domain slot) except -1
    @cython.locals(cell=int, other=int)
    cdef int _narrow(self, Domain slot, int position) except -1
    @cython.locals(word=int, other=Domain, place=int, rival=int)
    cdef int _keep_from_others(self, Domain slot) except -1
    cdef int _mark_stale(self, Domain slot) except -1
    @cython.locals(top=int, position=int, block=int)
    cdef int _save(self, Domain slot) except -1
    cdef int _reserve(self, int more) except -1
