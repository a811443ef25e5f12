"""Crossing out the codes that cannot be the secret."""
