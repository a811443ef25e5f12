"""Watching clues rule codes out."""
