"""Released names. See `games.nine.review`."""

from games.nine.review import again, review
from games.released import step

__all__ = ["again", "review", "step"]
