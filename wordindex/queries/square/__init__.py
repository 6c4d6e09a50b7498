"""Word squares: grids whose rows and columns are all words.

grid     which lines there are, and the words that each may hold
problem  a grid as the engine searches it, in parts
search   the queries: squares, and the census
"""
