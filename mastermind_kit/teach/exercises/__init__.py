"""Functions for a learner to write, and how they are checked."""
