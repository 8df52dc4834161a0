"""Released names. See `games.nine.fair_dice`."""

from games.nine.fair_dice import fair_dice
from games.nine.forms import Source

__all__ = ["Source", "fair_dice"]
