"""Values that the `{% draw %}` tag renders. Each is frozen, and names its own `template`.

The charts that all games share are here. Each game's boards are in its own `drawing` module.
"""

from enum import StrEnum

import segno
from django.utils.safestring import SafeString, mark_safe


class Use(StrEnum):
    """What a drawn board is for. Only a round's own board has `data-` attributes for scripts."""

    PICTURE = "picture"
    PLAYING = "playing"
    FINISHED = "finished"


def parse_board(text: object, allowed: str, count: int) -> tuple[int, ...]:
    """Reads a board's digits, ignoring spaces. `.` reads as 0. Raises ValueError."""
    cells = "".join(str(text).split())
    if len(cells) != count or not set(cells) <= set(allowed):
        raise ValueError(f"{text!r} is not a board: it needs {count} of {allowed!r}")
    return tuple(0 if cell == "." else int(cell) for cell in cells)


def qr_code(link: str) -> SafeString:
    """An inline SVG that fills its container."""
    code = segno.make(link, error="m")
    return mark_safe(code.svg_inline(omitsize=True, dark="#191612", light="#fff"))
