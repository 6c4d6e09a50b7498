"""Finding and judging words: cards, racks, patterns, anagrams and meanings. Any other game may use these."""
