"""Each game's part of the page: what this player may know of the round, and nothing more."""

from games.views.screens import grid, nine

SCREENS = {"nine": nine.context, "grid": grid.context}
