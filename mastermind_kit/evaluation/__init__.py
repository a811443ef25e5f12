"""Playing a strategy against many secrets."""
