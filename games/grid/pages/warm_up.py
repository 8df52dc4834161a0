"""Number Grid's warm-up: one chain, with a star on each next tile."""

from dataclasses import dataclass

from games.drawing import Use
from games.grid import drawing
from games.i18n import gettext_noop
from games.play.warm_up import WarmUpStep

_DIGITS = tuple(map(int, "8697125873495986"))
_CHAIN = (4, 5, 9, 10)
_MESSAGES = (
    gettext_noop("Join four tiles that add up to the target. Tap the 1 with the star."),
    gettext_noop("The next tile must be above, below or beside it, never diagonal. Tap the 2."),
    gettext_noop("You can turn corners. Tap the 3."),
    gettext_noop("One more tile makes 10. Tap the 4."),
    gettext_noop(
        "You did it! In today’s puzzle, find the four tiles yourself and then press Submit."
    ),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Step(WarmUpStep):
    template = "games/grid/_warm_up.html"
    form, field = "trace", "tap"
    reminder = gettext_noop("For now, tap the tile with the star.")
    target = sum(_DIGITS[tile] for tile in _CHAIN)
    board: drawing.Picture
    sum: str
    total: int


def _step(length: int) -> Step:
    chain, following = _CHAIN[:length], _CHAIN[length : length + 1]
    use = Use.PLAYING if following else Use.PICTURE
    return Step(
        message=_MESSAGES[length],
        cell=following[0] if following else None,
        board=drawing.picture(_DIGITS, chain, use, hinted=following),
        sum=drawing.sum_of(_DIGITS, chain),
        total=sum(_DIGITS[tile] for tile in chain),
    )


STEPS = [_step(length) for length in range(len(_MESSAGES))]
