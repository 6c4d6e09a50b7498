cimport cython
from wordindex.engine cimport native
from wordindex.engine.native cimport Block

cdef Block _ALL_BITS

@cython.final
cdef class Kernel:
    cdef object _shared, _cursor, _scratch
    cdef Py_ssize_t _lines, _split, _width, _pages, _blocks, _rows, _first, _last, _room
    cdef long long _found, _effort
    cdef bint _first_only, _distinct
    cdef int *_crossing_starts
    cdef int *_crossings
    cdef int *_pair_starts
    cdef int *_pairs
    cdef int *_identities
    cdef int *_letters
    cdef int *_children
    cdef int *_spans
    cdef int *_node_rows
    cdef int *_chosen
    cdef int *_nodes
    cdef int *_finds
    cdef Block *_masks
    cdef Block *_sieve
    cdef long long *_offsets

    @cython.locals(line=Py_ssize_t)
    cpdef tuple run(self, Py_ssize_t room, long long effort)
    @cython.locals(low=Py_ssize_t, high=Py_ssize_t, counts_at_once=bint)
    cdef Py_ssize_t _fill(self, Py_ssize_t line) noexcept nogil
    cdef inline void _begin(self, Py_ssize_t line) noexcept nogil
    cdef inline void _aim_sieve(self, Py_ssize_t line) noexcept nogil
    @cython.locals(bits=Block)
    cdef inline bint _choose(self, Py_ssize_t line, Py_ssize_t low, Py_ssize_t high) noexcept nogil
    cdef inline bint _crosses(self, Py_ssize_t line, Py_ssize_t word) noexcept nogil
    cdef inline bint _leaves_hope(self, Py_ssize_t after, Py_ssize_t crossing) noexcept nogil
    cdef inline bint _repeats(self, Py_ssize_t line, Py_ssize_t word) noexcept nogil
    cdef inline void _take_square(self) noexcept nogil
