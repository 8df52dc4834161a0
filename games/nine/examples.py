"""Draws the `nine` examples in guides. The engine scores them, so none can be wrong."""

import re
from typing import Any

from django.template.loader import render_to_string

from games.drawing.examples import parse_board
from games.engines.nine import coach
from games.engines.nine.board import FACES, FREE, LINES, SQUARES, square_name
from games.engines.nine.drills import Drill
from games.engines.nine.scoring import pattern_of, score
from games.i18n import or_list
from games.nine import coach_table, drawing


def board_context(
    board: object, caption: str = "", die: int | None = None, fold: str = "", lines: bool = False
) -> dict[str, Any]:
    """The context of `guides/_nine.html`. The parameters are the keys of a fenced block."""
    dice = parse_board(board, ".123456", len(SQUARES))
    context: dict[str, Any] = {"caption": caption, "board": drawing.picture(dice)}
    if lines and FREE in dice:
        raise ValueError("`lines` needs a full board")
    if fold and die is None:
        raise ValueError("`fold` needs a `die`")
    if lines:
        rows = [(line.label, line.dice(dice), pattern_of(line.dice(dice))) for line in LINES]
        context |= {"lines": rows, "total": score(dice)}
    if die is not None:
        if die not in FACES or FREE not in dice:
            raise ValueError(f"a {die!r} cannot be placed on {board!r}")
        choice = coach.weigh(coach_table.table(), dice, die)
        context |= {
            "die": die,
            "fold": fold,
            "drill": Drill(dice, die).encoded,
            "answer": drawing.with_square_values(choice),
            "best": or_list(map(square_name, choice.best_squares)),
        }
    return context


def inline_dice(code: str) -> str:
    """`dice 354` in a code span is drawn as dice. Empty for any other code."""
    if not (found := re.fullmatch(r"dice ([1-6]{1,9})", code)):
        return ""
    return render_to_string("guides/_dice.html", {"faces": [*map(int, found[1])]}).strip()
