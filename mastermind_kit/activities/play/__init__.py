"""Playing a game: as the guesser, or as the keeper of the secret."""
