"""Puzzles to solve and prove, and the ladder of drills that teaches proving."""
