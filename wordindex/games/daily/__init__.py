"""Today's puzzles, by name: Wordle, Spelling Bee, Letter Boxed and Boggle."""
