"""The set of candidates, and the fast NumPy code under it."""
