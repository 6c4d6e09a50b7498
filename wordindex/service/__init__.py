"""The query service and its web page: parse, call, respond."""
