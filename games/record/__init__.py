"""A player's record: who is playing, what they have played, and how it travels."""
