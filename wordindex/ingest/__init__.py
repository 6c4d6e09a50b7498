"""From word lists to an index: read, clean, derive, write."""
