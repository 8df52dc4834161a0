"""Builds the URLs of the coach's pages. Each holds the whole game, so none needs a stored round."""

from django.urls import reverse

from games.engines.nine.notation import format_digits
from games.engines.nine.rules import Position


def game_fields(position: Position) -> dict[str, str]:
    return {"dice": format_digits(position.dice), "squares": format_digits(position.squares)}


def game_address(page: str, position: Position, back: str = "", *, index: int | None = None) -> str:
    """The URL of a coach's page for a game.

    `back` is its result's URL, and `index` a move to open.
    """
    query = game_fields(position)
    if back:
        query["back"] = back
    if index is not None:
        query["index"] = str(index)
    return reverse(page, query=query)
