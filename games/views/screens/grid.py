"""Released names. See `games.grid.screen`."""

from games.grid.words import PROMPTS
from games.released import grid_context as context

__all__ = ["PROMPTS", "context"]
