"""What a learner is asked: the quiz, the examples, crossing out, and puzzles."""
