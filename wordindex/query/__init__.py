"""How a query is declared. The command line, Python, HTTP and SQL all follow from one declaration."""
