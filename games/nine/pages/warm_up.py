"""Snug Nine's warm-up: five dice that make a triple and a run."""

from dataclasses import dataclass

from games.drawing import Use
from games.engines.nine import rules
from games.engines.nine.board import Die, score
from games.i18n import gettext_noop
from games.nine import drawing
from games.play.warm_up import WarmUpStep

_DICE = (4, 4, 4, 5, 3, 1, 1, 1, 1)
_SQUARES = (0, 1, 2, 3, 6)
_MESSAGES = (
    gettext_noop("You get one die at a time. Tap the top left square to put this 4 there."),
    gettext_noop("A placed die cannot move. Put this 4 beside the first one."),
    gettext_noop("Now fill the row with this 4."),
    gettext_noop(
        "Three the same is a triple: 25 points! Columns score too. Put the 5 under the first 4."
    ),
    gettext_noop("Now fill the column with the 3."),
    gettext_noop(
        "3, 4 and 5 in any order is a run: 15 points! Diagonals score too. You are ready."
    ),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Step(WarmUpStep):
    template = "games/nine/_warm_up.html"
    form = field = "move"
    reminder = gettext_noop("For now, tap the square with the ring.")
    board: drawing.Picture
    face: Die
    points: int


def _step(placed: int) -> Step:
    board = rules.replay(_DICE, _SQUARES[:placed]).board
    square = _SQUARES[placed] if placed < len(_SQUARES) else None
    use = Use.PICTURE if square is None else Use.PLAYING
    picture = drawing.picture(board, use, latest=_SQUARES[placed - 1] if placed else None)
    return Step(
        message=_MESSAGES[placed],
        cell=square,
        board=picture if square is None else drawing.with_ring(picture, square, "next"),
        face=_DICE[placed],
        points=score(board),
    )


STEPS = [_step(placed) for placed in range(len(_MESSAGES))]
