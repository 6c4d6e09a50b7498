"""The searches of the daily games: guesses at a hidden word, and words traced through a grid."""
