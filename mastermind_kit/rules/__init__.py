"""The rules of the game. This layer uses the standard library only."""
