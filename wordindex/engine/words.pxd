cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints, Mask

cdef int _RUN_BITS

@cython.final
cdef class Pages:
    cdef object _load
    cdef list _contents, _loaded
    cdef Ints _stops, _earliest
    cdef int _stop

    cdef object page(self, int word)

cdef class WordPage:
    cdef int first, length
    cdef str keys
    cdef object _rarities
    cdef double *rarities
    cdef Ints scores, flags, components, next_anagrams

    cdef str key(self, int word)
    @cython.locals(keys=str)
    cdef int compare(self, int word, str key) noexcept

@cython.final
cdef class Words:
    cdef readonly Pages pages
    cdef Ints _firsts

    cdef WordPage page(self, int word)
    @cython.locals(page=WordPage)
    cpdef int find(self, str key) except -1
    cpdef str key(self, int word)
    cpdef int length(self, int word) except -1
    cpdef int score(self, int word) except? -1
    cpdef double rarity(self, int word) except -1
    cpdef int flags(self, int word) except? -1
    cpdef int component(self, int word) except? -1
    cdef int next_anagram(self, int word, int first) except -1
    cpdef list anagrams(self, int word, Mask among)
