"""A drawing is a frozen value that names its template, and `{% draw %}` renders it.

The charts that all games share are here. Each game's boards are in its own `drawing`.
"""

from enum import StrEnum


class Use(StrEnum):
    """What a drawn board is for. Only a round's own board carries the page hooks."""

    PICTURE = "picture"
    PLAYING = "playing"
    FINISHED = "finished"
