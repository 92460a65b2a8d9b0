"""A static site, on which the same panels run in the visitor's browser under Pyodide."""
