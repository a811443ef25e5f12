"""The set of candidates, ways to measure a guess, and which rows prove a claim."""
