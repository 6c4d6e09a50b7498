"""Playing ladders: hints, drafts, and the game in a terminal."""
