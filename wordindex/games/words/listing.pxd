from wordindex.engine.found cimport Found
from wordindex.lexicon.lexicon cimport Lexicon

cpdef listing(Lexicon lexicon, Found found, request, bonus_length=*, shown=*)
cpdef best_wanted(request)
cpdef bint is_sifted(request) except -1
