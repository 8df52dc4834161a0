"""Released names. See `games.nine.drawing`."""

from games.nine.drawing import Cell, Chip, Face, Key, Picture, guessed, picture, weighed

__all__ = ["Cell", "Chip", "Face", "Key", "Picture", "guessed", "picture", "weighed"]
