"""Released names. See `games.listings`."""

from games.nine.preview import POOR_BELOW, RICH_ABOVE
from games.released import Entry, as_csv, entries

__all__ = ["POOR_BELOW", "RICH_ABOVE", "Entry", "as_csv", "entries"]
