"""Squares or tiles as forms send them: `4`, or `0-1-5-6`."""

import re

from games.catalog import Move
from games.engines.errors import MalformedError


def read_cells(text: str) -> Move:
    if not re.fullmatch(r"([0-9]{1,2}(-[0-9]{1,2}){0,15})?", text):
        raise MalformedError("That is not a move. Please choose on the board.")
    return tuple(map(int, text.split("-"))) if text else ()


def spell_cells(cells: Move) -> str:
    return "-".join(map(str, cells))
