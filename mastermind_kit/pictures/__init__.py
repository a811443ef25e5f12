"""Pegs and markers as pictures."""
