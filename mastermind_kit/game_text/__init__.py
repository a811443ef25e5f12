"""Reading and writing games as text."""
