"""Threads, Dask and checkpoints, for any search that splits into parts.

workers     what such a search must offer, and the places where it can run
hunt        its parts run side by side, with their finds given in order
checkpoint  the record of finished parts
"""
