cimport cython
from wordindex.games.ladder.course cimport Course

@cython.final
cdef class LadderSearch:
    cdef object _lexicon, _request
    cdef dict _outsiders
    cdef Course _course
    cdef list _stops

    cdef Course _course_through(self, list keys)
    cdef _leg(self, Course course, start, end, strategy, max_steps)
    cdef _best(self, strategy, max_steps)
