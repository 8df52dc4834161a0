"""Which puzzle a player gets, and whether a round counts."""
