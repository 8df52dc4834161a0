"""The second release's ways to show a move. `places` is ignored: figures have one decimal."""

from dataclasses import replace

from games.engines.nine.board import Board, Square
from games.engines.nine.coach import Move
from games.engines.nine.scoring import Pattern
from games.nine.drawing import Picture, Stroke, picture, with_ring
from games.nine.pages.comparison import Comparison, comparison_of
from games.nine.pages.steps import Step, judged_step


def compare(move: Move, places: int, *, chosen: Square | None = None) -> Comparison:
    return comparison_of(move, chosen)


def step_of(move: Move, places: int) -> Step:
    return judged_step(move)


def comparison_board(
    board: Board, square: Square, lines: dict[int, Pattern], *, is_better: bool
) -> Picture:
    """One side of a comparison: the die on its square, and a stroke on each line that matters."""
    strokes = tuple(Stroke(index, pattern) for index, pattern in lines.items())
    plain = replace(picture(board, points=False), strokes=strokes)
    return with_ring(plain, square, "better" if is_better else "played")
