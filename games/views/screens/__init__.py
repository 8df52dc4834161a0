"""Released names. See `Game.screen`."""

from games.views.screens import grid, nine

SCREENS = {"nine": nine.context, "grid": grid.context}
