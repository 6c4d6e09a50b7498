"""Searches over arrays of integers. A word is its id, and a scope is a mask.

Each module is ordinary Python. One with a .pxd beside it, which gives its C types, is compiled where it can be.
Compiled code checks no bounds, so whatever comes from a file is checked as it is loaded, and refused by ValueError.
"""

from wordindex.engine import arrays

COMPILED = not arrays.__file__.endswith(".py")
