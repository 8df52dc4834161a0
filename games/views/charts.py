"""Released names. See each game's `statistics`."""

from games.grid.statistics import levels
from games.nine.review import expected_score
from games.nine.statistics import over_time, patterns
from games.released import attempts
from games.released import crowd_chart as crowd

__all__ = ["attempts", "crowd", "expected_score", "levels", "over_time", "patterns"]
