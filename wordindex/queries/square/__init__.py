"""Word squares: grids whose rows and columns are all words.

grid        which lines there are, where they cross, and the words that each may hold
tries       those words packed into flat arrays
kernel      the search itself; `compiled` is the same source under Numba
workers     running a slice of the search here, on threads or on a cluster
hunt        the search split into parts, with their finds in order
checkpoint  the record of finished parts
search      the queries: squares, and the census
"""
