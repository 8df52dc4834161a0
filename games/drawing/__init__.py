"""Boards and charts as frozen values, each naming the template that draws it.

The games, the coach and the guides all draw with these, through the `draw` template tag.
"""

from enum import StrEnum


class Use(StrEnum):
    """What a drawn board is for. Only a round's own board carries the page hooks."""

    PICTURE = "picture"
    PLAYING = "playing"
    FINISHED = "finished"
