"""Spirals: a word that starts in a corner of a square grid and winds its way to the middle."""
