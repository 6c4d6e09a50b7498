cimport cython
from wordindex.engine cimport native
from wordindex.engine.arrays cimport Ints
from wordindex.engine.boards.hand cimport Hand
from wordindex.engine.boards.plays cimport Plays

@cython.final
cdef class PlayRecords:
    cdef frozenset _offensive
    cdef Ints _faces
    cdef dict _long
    cdef list _squares

    @cython.locals(order=Ints, text=Ints, records=list, leaves=list, rank=int, play=int, used=int, at=int, equity=double)
    cpdef list made(self, kind, Plays plays, Hand hand, bint by_equity, int first, int stop)
    @cython.locals(text=Ints)
    cpdef tuple turn(self, Plays plays, int play, Hand hand)
    @cython.locals(place=int)
    cdef str _word(self, Plays plays, int at, int blanks, Ints text)
    @cython.locals(place=int)
    cdef str _tiles(self, Hand hand, int chosen, Ints text)
    cdef str _written(self, Ints text)
