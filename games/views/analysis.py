"""Released names. See `games.nine.analysis`."""

from games.nine.analysis import analysis

__all__ = ["analysis"]
