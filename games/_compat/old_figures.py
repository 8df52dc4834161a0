"""The second release's costs, which had more decimals where one would contradict a verdict."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil

from games.engines.nine.coach import SLIGHT, Move, costliest, verdict_on
from games.engines.nine.expectation import POINT
from games.engines.nine.figures import shown_loss

_MOST_PLACES = 4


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
