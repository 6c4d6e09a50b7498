cpdef list conditions_of(lexicon, request)
