"""The coach's exact values as a page shows them: to one decimal, and adding up as shown.

Only expectations are rounded. Every loss, piece of luck and total is a difference or a sum of
those rounded figures, so a reader who checks the arithmetic finds it right.
"""

from decimal import Decimal

from games.engines.nine.coach import Move
from games.engines.nine.expectation import POINT, Worth


def shown(worth: Worth) -> Decimal:
    """To the nearest tenth, with halves going up."""
    return Decimal((20 * worth + POINT) // (2 * POINT)).scaleb(-1)


def shown_loss(move: Move) -> Decimal:
    return shown(move.top) - shown(move.after)


def shown_luck(move: Move) -> Decimal:
    return shown(move.top) - shown(move.before)


def cost_of(*moves: Move) -> str:
    """What the moves lost between them. A real loss never reads as 0.0."""
    if not any(move.loss for move in moves):
        return "nothing"
    return str(sum(map(shown_loss, moves)) or "less than 0.1")
