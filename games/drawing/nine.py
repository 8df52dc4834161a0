"""Released names. See `games.nine.drawing`."""

from games.nine.drawing import Cell, Chip, Face, Key, Picture, picture, weighed
from games.released import guessed

__all__ = ["Cell", "Chip", "Face", "Key", "Picture", "guessed", "picture", "weighed"]
