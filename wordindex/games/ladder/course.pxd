cimport cython
from wordindex.engine.ladders.graph cimport Graph
from wordindex.engine.ladders.shortest cimport Shortest
from wordindex.lexicon.lexicon cimport Lexicon

@cython.final
cdef class Course:
    cdef Lexicon _lexicon
    cdef object _moves, _unlisted
    cdef public Graph graph

    @cython.locals(node=int)
    cpdef int node(self, str key) except -2
    cpdef ladder(self, tuple route)
    cpdef Shortest shortest(self, int start, int end, max_steps, budget)
