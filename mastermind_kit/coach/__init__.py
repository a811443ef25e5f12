"""What the clues prove, and why: the answers that a learner is given."""
