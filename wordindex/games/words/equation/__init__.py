"""Equations, in Qat's notation: patterns that share runs of letters."""
