"""The index file: its schema, and all the SQL that writes and reads it."""
