"""Ladders as puzzles: making, grading, judging, hinting and printing them."""
