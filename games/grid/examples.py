"""Draws the `grid` examples in guides. The engine scores them, so none can be wrong."""

from typing import Any

from games.drawing.examples import parse_board
from games.engines.errors import IllegalError
from games.engines.grid import chains
from games.engines.grid.rules import Attempt
from games.grid import drawing


def board_context(
    board: object, chain: list[int], caption: str = "", target: int = 0, wrong: int | None = None
) -> dict[str, Any]:
    """The context of `guides/_grid.html`. The parameters are the keys of a fenced block."""
    digits, traced = parse_board(board, "123456789", len(chains.TILES)), chains.trace(tuple(chain))
    total = sum(digits[tile] for tile in traced)
    context = {
        "caption": caption,
        "board": drawing.picture(digits, traced, wrong=wrong),
        "sum": f"{drawing.sum_of(digits, traced)} = {total}",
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
