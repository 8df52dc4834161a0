"""The coach's pages take the whole game in their address, so they can change no stored round."""

from django.urls import reverse

from games.engines.nine.notation import format_digits
from games.engines.nine.rules import Position


def game_fields(position: Position) -> dict[str, str]:
    return {"dice": format_digits(position.dice), "squares": format_digits(position.squares)}


def game_address(page: str, position: Position, back: str = "", *, index: int | None = None) -> str:
    """`back` is the address of its result, and `index` the move to open at."""
    query = game_fields(position)
    if back:
        query["back"] = back
    if index is not None:
        query["index"] = str(index)
    return reverse(page, query=query)
