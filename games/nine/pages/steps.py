"""A judged move, as the result, the review, coach mode and the analysis board all show it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.engines.nine import coach, figures, lessons, themes, wording
from games.nine import drawing
from games.nine.pages.comparison import Comparison, compare


@dataclass(frozen=True, slots=True)
class Step:
    move: coach.Move
    verdict: str
    board: drawing.Picture
    advice: str
    praise: str
    comparison: Comparison | None
    """The played square beside the better one, if the move lost half a point or more."""
    cost: str
    luck: str


@dataclass(frozen=True, slots=True)
class Stepper:
    """The tabs that step through a game's moves. Only the open move's reason is worked out."""

    template = "games/nine/_stepper.html"
    verdicts = tuple(coach.Verdict)
    tabs: list[tuple[coach.Move, str, str]]
    """Each move, with its verdict and its URL."""
    open: Step


def step_of(move: coach.Move, places: int) -> Step:
    """Prepares one move for display, with figures to `places` decimals."""
    trap = themes.trap_avoided(move)
    return Step(
        move=move,
        verdict=move.verdict or "forced",
        board=drawing.with_square_values(move, figures.places_for([move])),
        advice=wording.advice(move, places),
        praise=lessons.praise(trap, places) if trap else "",
        comparison=compare(move, places) if move.loss >= coach.SLIGHT else None,
        cost=figures.cost_of(move, places=places),
        luck=f"{figures.shown_luck(move, places):+}".replace("-", "−"),
    )


def stepper_of(
    moves: Sequence[coach.Move], index: int, address_of: Callable[[int], str]
) -> Stepper:
    tabs = [(move, move.verdict or "forced", address_of(move.index)) for move in moves]
    return Stepper(tabs, step_of(moves[index], figures.places_for(moves)))
