"""The search for word squares."""
