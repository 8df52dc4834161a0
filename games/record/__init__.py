"""A player's record: who they are, the rounds that they have played, and export and restore."""
