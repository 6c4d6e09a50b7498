"""Searches of the graph of words that are one move apart."""
