"""A folder for each game, with its rules, files, terminal view and page. `wordindex/catalogue.py` lists them."""

# The headings under which the command line's help lists commands.
TODAYS = "Solve today's puzzle"
SOLVING = "Solve a crossword or an anagram"
TILE_GAMES = "Play a tile game"
LADDERS = "Solve, set and play word ladders"
TEACHING = "Make worksheets"
SETTING_GRIDS = "Set a grid"
RECORDS = "Hunt for records"
