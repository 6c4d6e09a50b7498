cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Mask
from wordindex.engine.words cimport Pages, Words

cdef int _STORED_MOVES, _RUN, _COST_OF_A_RUNG, _COST_OF_SHUNNED, _UNLISTED_RARITY

@cython.final
cdef class EdgePage:
    cdef int first, stop
    cdef Ints starts, neighbours

@cython.locals(first=int, groups=Ints)
cpdef edge_starts(ids, Ints words, Ints moves)

@cython.final
cdef class Edges:
    cdef Words words
    cdef Pages pages
    cdef int shunned

    @cython.locals(page=EdgePage)
    cpdef list neighbours(self, int word, int move, Mask among)

@cython.final
cdef class Graph:
    cdef Edges _edges
    cdef Mask _mask
    cdef int _moves, _onward, _back
    cdef bint _resizes, _anagrams
    cdef readonly int first, listed, size
    cdef list _unlisted
    cdef dict _links

    cdef int require(self, int node) except -1
    cpdef bint has(self, int node) noexcept
    cpdef str key(self, int node)
    cpdef int cost(self, int node) except -1
    cdef bint precedes(self, int one, int other) except -1
    cpdef list neighbours(self, int node, bint back=*)
    cdef int gather(self, int node, bint back, Ints found) except -1
    @cython.locals(page=EdgePage)
    cdef int gather_all(self, Ints nodes, bint back, Ints found) except -1
    @cython.locals(count=int, other=int)
    cdef inline int _add_ids(self, int word, EdgePage page, bint back, Ints found) except -1
    @cython.locals(count=int)
    cdef void _keep_nodes(self, Ints found) noexcept
    cdef int _add_links(self, int node, bint back, Ints found) except -1
    cdef Graph _copy(self)
