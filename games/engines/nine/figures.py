"""The coach's exact values as a page shows them: to one decimal, and adding up as shown.

Only expectations are rounded. Every loss, piece of luck and total is a difference or a sum of
those rounded figures, so a reader who checks the arithmetic finds it right.
"""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil

from games.engines.nine.coach import SLIGHT, Move, costliest, verdict_on
from games.engines.nine.expectation import POINT, Worth

_MOST_PLACES = 4


def shown(worth: Worth, places: int = 1) -> Decimal:
    """Rounds a worth to `places` decimals of a point, with halves going up."""
    return Decimal((2 * 10**places * worth + POINT) // (2 * POINT)).scaleb(-places)


def shown_loss(move: Move, places: int = 1) -> Decimal:
    return shown(move.top, places) - shown(move.after, places)


def shown_luck(move: Move, places: int = 1) -> Decimal:
    return shown(move.top, places) - shown(move.before, places)


def places_for(moves: Sequence[Move]) -> int:
    """The fewest decimals at which no rounded loss contradicts its verdict.

    One count serves the whole game, or its totals would not add up.
    """
    worst = costliest(tuple(moves))

    def agrees(move: Move, places: int) -> bool:
        loss = shown_loss(move, places)
        if worst and loss > shown_loss(worst, places):
            return False
        as_read = ceil(loss * POINT) or min(move.loss, 1)  # "Less than 0.1" is still a loss.
        same_side = (as_read < SLIGHT) == (move.loss < SLIGHT)
        return same_side and verdict_on(as_read) == verdict_on(move.loss)

    fitting = (n for n in range(1, _MOST_PLACES) if all(agrees(move, n) for move in moves))
    return next(fitting, _MOST_PLACES)


def cost_of(*moves: Move, places: int = 0) -> str:
    """The moves' total loss, as text. A real loss never reads as 0.0."""
    if not any(move.loss for move in moves):
        return "nothing"
    places = places or places_for(moves)
    lost = sum(shown_loss(move, places) for move in moves)
    return str(lost) if lost else f"less than {Decimal(1).scaleb(-places)}"
