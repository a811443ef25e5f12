"""Drawing the pairs that make a response."""
