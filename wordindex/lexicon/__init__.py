"""Text to ids and back: scopes as masks, packs loaded on first use, spellings and records."""
