"""The kinds of deduction that an argument is made of: one small function for each.

Each takes the notes of what is known so far, and gives a Step that adds to them, or else None.
"""
