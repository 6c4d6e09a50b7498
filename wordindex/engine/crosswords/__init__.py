"""The search that fills a crossword."""
