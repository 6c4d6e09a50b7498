"""Guessing what kind of file a list is, and reading its entries."""
