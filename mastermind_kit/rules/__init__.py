"""The game itself: its rules, colors, codes and responses, on the standard library alone."""
