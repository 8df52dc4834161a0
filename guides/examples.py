"""Fenced `nine` and `grid` blocks. The engines score them, so no example can be wrong.

docs/extending.md lists the keys.
"""

import re
from collections.abc import Callable
from inspect import signature
from typing import Any

import yaml
from django.template.loader import render_to_string

from games.engines.english import listed
from games.engines.errors import IllegalError
from games.engines.grid import chains
from games.engines.grid.rules import Attempt
from games.engines.nine import coach
from games.engines.nine.board import FACES, FREE, LINES, SQUARE_NAMES, SQUARES
from games.engines.nine.drills import Drill
from games.engines.nine.scoring import pattern_of, score
from games.grid import drawing as grid_drawing
from games.nine import coach_table
from games.nine import drawing as nine_drawing


def render(game: str, source: str) -> str:
    """Raises ValueError, TypeError or YAMLError where the block is wrong."""
    if not isinstance(keys := yaml.safe_load(source), dict):
        raise ValueError("it needs keys and values, such as `board: ...`")
    signature(GAMES[game]).bind(**keys)  # Names a missing or unknown key, and not the function.
    return render_to_string(f"guides/_{game}.html", GAMES[game](**keys))


def inline_dice(code: str) -> str:
    """`dice 354` in a code span is drawn as dice. Empty for any other code."""
    if not (found := re.fullmatch(r"dice ([1-6]{1,9})", code)):
        return ""
    return render_to_string("guides/_dice.html", {"faces": [*map(int, found[1])]}).strip()


def _cells(text: object, allowed: str, count: int) -> tuple[int, ...]:
    cells = "".join(str(text).split())
    if len(cells) != count or not set(cells) <= set(allowed):
        raise ValueError(f"{text!r} is not a board: it needs {count} of {allowed!r}")
    return tuple(FREE if cell == "." else int(cell) for cell in cells)


def _nine(
    board: object, caption: str = "", die: int | None = None, fold: str = "", lines: bool = False
) -> dict[str, Any]:
    dice = _cells(board, ".123456", len(SQUARES))
    context: dict[str, Any] = {"caption": caption, "board": nine_drawing.picture(dice)}
    if lines and FREE in dice:
        raise ValueError("`lines` needs a full board")
    if fold and die is None:
        raise ValueError("`fold` needs a `die`")
    if lines:
        rows = [(line.name, line.dice(dice), pattern_of(line.dice(dice))) for line in LINES]
        context |= {"lines": rows, "total": score(dice)}
    if die is not None:
        if die not in FACES or FREE not in dice:
            raise ValueError(f"a {die!r} cannot be placed on {board!r}")
        choice = coach.weigh(coach_table.table(), dice, die)
        context |= {
            "die": die,
            "fold": fold,
            "drill": Drill(dice, die).spelt,
            "answer": nine_drawing.weighed(choice),
            "best": listed((SQUARE_NAMES[square] for square in choice.best_squares), "or"),
        }
    return context


def _grid(
    board: object, chain: list[int], caption: str = "", target: int = 0, wrong: int | None = None
) -> dict[str, Any]:
    digits, traced = _cells(board, "123456789", len(chains.TILES)), chains.trace(tuple(chain))
    total = sum(digits[tile] for tile in traced)
    context = {
        "caption": caption,
        "board": grid_drawing.picture(digits, traced, wrong=wrong),
        "sum": f"{grid_drawing.sum_of(digits, traced)} = {total}",
        "target": target,
    }
    if target and len(traced) == chains.LENGTH:
        context["attempt"] = Attempt(traced, total, total - target)
    if wrong is not None:
        try:
            chains.extend(traced, wrong)
        except IllegalError as refusal:
            return context | {"refusal": refusal}
        raise ValueError(f"tile {wrong} is marked as wrong, but it joins the chain")
    return context


GAMES: dict[str, Callable[..., dict[str, Any]]] = {"nine": _nine, "grid": _grid}
