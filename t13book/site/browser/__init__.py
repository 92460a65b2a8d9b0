"""The only Python of the site's own that runs under Pyodide. The rest of `site` builds it."""
