"""Released names. See `games.nine.coach_table`."""

from games.nine.coach_table import path, table

__all__ = ["path", "table"]
