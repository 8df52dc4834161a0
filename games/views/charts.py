"""Released names. See each game's `statistics`."""

from games.grid.statistics import levels
from games.nine.review import expected_score
from games.nine.statistics import over_time, patterns
from games.record.crowd import chart as crowd
from games.released import attempts

__all__ = ["attempts", "crowd", "expected_score", "levels", "over_time", "patterns"]
