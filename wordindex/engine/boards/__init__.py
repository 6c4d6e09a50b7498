"""The plays of a rack on a board."""
