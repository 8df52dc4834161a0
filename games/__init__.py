"""The games: their engines, the player's record and the pages."""
