"""Released names. See `games.grid.drawing`."""

from games.grid.drawing import Cell, Picture, picture, sum_of

__all__ = ["Cell", "Picture", "picture", "sum_of"]
