"""The coach's exact values as a page shows them: to one decimal, and adding up as shown.

Only expectations are rounded. Every loss, piece of luck and total is a difference or a sum of
those rounded figures, so a reader who checks the arithmetic finds it right.
"""

from decimal import Decimal

from games.engines.nine.coach import Move
from games.engines.nine.expectation import POINT, Worth
from games.i18n import format_number, gettext


def shown(worth: Worth) -> Decimal:
    """Rounds a worth to a tenth of a point, with halves going up."""
    return Decimal((20 * worth + POINT) // (2 * POINT)).scaleb(-1)


def shown_loss(move: Move) -> Decimal:
    return shown(move.top) - shown(move.after)


def shown_luck(move: Move) -> Decimal:
    return shown(move.top) - shown(move.before)


def whole_loss(move: Move) -> int:
    """A loss for "about 4 points". It is rounded from the shown loss, so the two never disagree."""
    return max(1, int(shown_loss(move) + Decimal("0.5")))


def format_loss(*moves: Move) -> str:
    """The moves' total loss, as text. A real loss never reads as 0.0."""
    lost = sum(map(shown_loss, moves), Decimal("0.0"))
    if not lost and any(move.loss for move in moves):
        return gettext("less than 0.1")
    return format_number(lost)
