cimport cython
from wordindex.games.ladder.course cimport Course
from wordindex.lexicon.lexicon cimport Lexicon

@cython.final
cdef class LadderSearch:
    cdef Lexicon _lexicon
    cdef object _request
    cdef dict _outsiders
    cdef Course _course
    cdef list _words, _stops

    cdef str _stop(self, typed, bint is_end)
    cdef Course _course_through(self, list keys)
    cdef _leg(self, Course course, start, end, strategy, max_steps)
    cdef _best(self, strategy, max_steps)
