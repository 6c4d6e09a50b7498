cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.native cimport Block

@cython.final
cdef class WordGraph:
    cdef object _letter_sets
    cdef Block *letters
    cdef Ints links, firsts, lengths
    cdef int root, start

    cdef Block letters_after(self, int link) noexcept nogil
    @cython.locals(letters=Block, bit=Block)
    cdef int follow(self, int link, int letter) noexcept nogil
    cdef int through(self, int link, int *cells, int square, int step) noexcept nogil
    cdef bint makes_word(self, int link, int letter, int *cells, int square, int step) noexcept nogil
    @cython.locals(node=int, lengths=int, place=int)
    cdef void _measure(self) noexcept

@cython.locals(builder=_Builder)
cpdef list graph_columns(list words)

@cython.final
cdef class _Builder:
    cdef Ints _open, _links, _firsts, _hashes, _table
    cdef object _open_sets, _letters
    cdef Block *_sets
    cdef str _last

    @cython.locals(shared=int, depth=int, letter=int)
    cdef int add(self, str word) except -1
    cdef list columns(self)
    @cython.locals(depth=int)
    cdef int _close_to(self, int stop) except -1
    @cython.locals(letters=Block, mixed=cython.longlong, slot=int, node=int, letter=cython.longlong)
    cdef int _node_like(self, int depth) except -1
    @cython.locals(letters=Block, place=int)
    cdef bint _is_like(self, int node, int depth) noexcept
    @cython.locals(letters=Block)
    cdef int _append(self, int depth, int mixed) except -1
    @cython.locals(node=int, slot=int)
    cdef int _grow(self) except -1
