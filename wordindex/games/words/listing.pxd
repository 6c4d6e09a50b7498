from wordindex.engine.found cimport Found

cpdef listing(lexicon, Found found, request, bonus_length=*, shown=*)
cpdef bint is_sifted(request) except -1
