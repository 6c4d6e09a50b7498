"""The words and phrases that some letters make."""
