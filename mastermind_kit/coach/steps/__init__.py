"""The kinds of step that an argument is made of: one small function for each.

Each takes the notes, and gives a Step if it can add to them, or else None.
"""
