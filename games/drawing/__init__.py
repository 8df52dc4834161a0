"""Values that the `{% draw %}` tag renders. Each is frozen, and names its own `template`.

The charts that all games share are here. Each game's boards are in its own `drawing` module.
"""

from enum import StrEnum


class Use(StrEnum):
    """What a drawn board is for. Only a round's own board has `data-` attributes for scripts."""

    PICTURE = "picture"
    PLAYING = "playing"
    FINISHED = "finished"
