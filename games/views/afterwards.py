"""Released names. See `games.views.frame`."""

from games.released import afterwards as context

__all__ = ["context"]
