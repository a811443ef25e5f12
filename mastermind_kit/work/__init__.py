"""A learner's work: its record, merging, and each stored format."""
