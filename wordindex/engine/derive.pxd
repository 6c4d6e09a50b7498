cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints

@cython.final
cdef class Pairs:
    cdef Ints ones, others

    cdef int add(self, int one, int other) except -1

@cython.locals(bits=bytearray, first=int, size=int, word=int)
cpdef bytearray bitset(ids, shelf)

cdef int _root(Ints parents, int word) noexcept

@cython.final
cdef class _Bitsets:
    cdef list _letters, _sets
    cdef int _bytes

    @cython.locals(bits=bytearray)
    cdef int add(self, int number, int code, int word) except -1

cdef class Keys

@cython.final
cdef class _Stems:
    cdef Keys _keys, _shorter
    cdef list _arrays
    cdef long long *_factors
    cdef long long *_hashes
    cdef Ints earlier, _table
    cdef object _shorter_alone
    cdef int _position

    cdef int _begin(self, int total) except -1
    cdef int leave_out(self, int position) except -1
    cdef int enter(self, int word) noexcept
    cdef bint _same(self, int word, int other) noexcept
    cdef int _letter(self, int word, int place) noexcept

@cython.final
cdef class Keys:
    cdef list _keys
    cdef int count, length
    cdef Ints letters

    @cython.locals(letters=Ints, text=str, word=int)
    cpdef list signatures(self)
    @cython.locals(worth=Ints, sums=Ints)
    cpdef list sums(self, points)
    @cython.locals(substitutions=Pairs, deletions=Pairs, stems=_Stems)
    cpdef tuple edges(self, Keys shorter, long long most)
    @cython.locals(lowest=Ints)
    cpdef components(self, Pairs substitutions, int first)
    @cython.locals(prefixes=list, first_ids=list, last_ids=list, next_letters=list, key=str, following=str)
    cdef int _add_prefixes(self, int start, int stop, int depth, int first, tuple columns) except -1
    @cython.locals(codes=Ints, counts=Ints, code=int, at=_Bitsets, having=_Bitsets)
    cpdef tuple letter_sets(self)
    cdef int _letter(self, int word, int position) noexcept

@cython.final
cdef class EdgeRows:
    cdef Ints _words, _moves, _neighbours

    cpdef add(self, int move, Pairs pairs, int first_one, int first_other, bint back)
