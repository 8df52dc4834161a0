"""Addresses that a page is handed, and those that it builds for a game of Snug Nine."""

import re

from django.urls import reverse

from games.engines.nine.notation import spell
from games.engines.nine.rules import Position


def local_address(text: str) -> str:
    """The text if it is a plain address on this site, or else nothing."""
    return (
        text
        if re.fullmatch(r"/[\w/-]{0,80}(\?[\w=&-]{0,80})?", text, re.ASCII) and "//" not in text
        else ""
    )


def game_fields(position: Position) -> dict[str, str]:
    return {"dice": spell(position.dice), "squares": spell(position.squares)}


def game_address(page: str, position: Position, back: str = "") -> str:
    """The coach's pages take the whole game in their address, so they read no stored round."""
    query = game_fields(position)
    return reverse(page, query=query | {"back": back} if back else query)
