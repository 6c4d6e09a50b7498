"""Word squares: grids whose rows and columns are all words."""
