from wordindex.lexicon.lexicon cimport Lexicon

cpdef list conditions_of(Lexicon lexicon, request)
cpdef lengths_of(Lexicon lexicon, request, shortest, longest)
