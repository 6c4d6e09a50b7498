cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Mask, Pace

@cython.final
cdef class PrefixTrie:
    cdef Ints first_branches, below, first_words, last_words

@cython.locals(
    first_branches=Ints, below=Ints, first_words=Ints, last_words=Ints, row=Py_ssize_t, lower=int, word=int,
    is_shared=bint,
)
cpdef list prefix_columns(list prefixes, Ints first_ids, Ints last_ids, list next_letters, int first)

@cython.final
cdef class Forest:
    cdef public list keys
    cdef dict _codes
    cdef int _width, _pages
    cdef Pace _pace
    cdef PrefixTrie _stored
    cdef Ints _children, _spans, _depths, _child_counts, _letters, _before, _rows, _firsts

    @cython.locals(placed=Ints, node=int, root=int, first=int)
    cpdef int plant(self, PrefixTrie stored, Mask wanted, list keys) except -1
    @cython.locals(letters=Ints, size=Py_ssize_t)
    cpdef tries(self)
    @cython.locals(stored=PrefixTrie, letter=int, lower=int, first=int, count=int)
    cdef int _branch(self, int node, int row) except -1
    cdef int _add_node(self, int first, int count, int depth) except -1
    @cython.locals(letters=Ints)
    cdef Ints _coded(self, list keys)
