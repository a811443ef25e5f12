"""The secrets that still fit the clues, how good a guess is, and which rows prove a claim."""
