"""The puzzles, a module each. They read through a Lexicon and do no I/O of their own."""
