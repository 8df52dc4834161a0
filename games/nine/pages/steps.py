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
    """For a move that lost more than next to nothing."""
    cost: str
    luck: str


@dataclass(frozen=True, slots=True)
class Stepper:
    """A game's moves. Only the reason for the one that is open is worked out."""

    template = "games/nine/_stepper.html"
    verdicts = tuple(coach.Verdict)
    tabs: list[tuple[coach.Move, str, str]]
    """Each move, with its verdict and its address."""
    open: Step


def step_of(move: coach.Move, places: int) -> Step:
    """`places` is the number of decimals that its game is shown to."""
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
