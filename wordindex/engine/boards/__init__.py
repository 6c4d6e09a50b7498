"""Plays on a board: finding them, playing games out, and solving endgames."""
