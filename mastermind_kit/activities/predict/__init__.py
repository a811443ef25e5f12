"""A lesson's question. `kinds/` has the ways to answer one, and `reasons/` the replies."""
