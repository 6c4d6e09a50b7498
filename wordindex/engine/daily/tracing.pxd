cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Pace
from wordindex.engine.boards.wordgraph cimport WordGraph
from wordindex.engine.native cimport Block

cdef int _LONGEST
cdef object _BLOCKS

@cython.final
cdef class Numbering:
    cdef WordGraph graph
    cdef Ints before
    cdef int words

    @cython.locals(node=int, total=int, place=int)
    cdef int _count(self, Ints counts) except -1

@cython.final
cdef class Tracer:
    cdef Numbering _numbering
    cdef WordGraph _graph
    cdef Pace _pace
    cdef Ints _points, _steps, _rests, _rest_letters, _met, _path
    cdef list _arrays, _paths
    cdef Block *_free
    cdef Block *_near
    cdef int _width, _cells, _round, _total

    @cython.locals(place=int)
    cpdef int score(self, list cells) except -1
    cdef inline int _cell_at(self, int place) noexcept
    @cython.locals(place=int, text=str, letter=int, near=Block, way=int)
    cdef int _lay(self, list cells) except -1
    @cython.locals(bit=Block, other=Block, letters=Block, link=int, rest=int, place=int, ways=int, way=int, step=int)
    cdef int _enter(self, int cell, int node, int number, int depth, int length) except -1
