"""Released names. See `games.nine.screen`."""

from games.released import nine_context as context

__all__ = ["context"]
