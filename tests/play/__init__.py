"""Making and saving moves, in either game."""
