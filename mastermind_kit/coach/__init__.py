"""The coach: what a game's clues prove and why, reviews of play, puzzles and drills."""
