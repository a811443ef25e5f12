"""What runs in the site's own Python, Pyodide."""
