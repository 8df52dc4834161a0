"""A judged move, as the result, the review, coach mode and the analysis board all show it."""

from dataclasses import dataclass

from games.engines.nine import coach, figures, wording
from games.nine import drawing

VERDICTS = tuple(coach.Verdict)


@dataclass(frozen=True, slots=True)
class Step:
    move: coach.Move
    verdict: str
    board: drawing.Picture
    advice: str
    why: str
    cost: str
    luck: str
    again: str = ""
    """The address of a second try at it."""


def step_of(move: coach.Move, places: int, again: str = "") -> Step:
    """`places` is the number of decimals that its game is shown to."""
    return Step(
        move=move,
        verdict=move.verdict or "forced",
        board=drawing.weighed(move, places),
        advice=wording.advice(move, places),
        why=wording.why(move),
        cost=figures.cost_of(move, places=places),
        luck=f"{figures.shown_luck(move, places):+}".replace("-", "−"),
        again=again,
    )
