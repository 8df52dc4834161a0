"""Addresses that a page is handed."""

import re

from games.nine.addresses import game_address, game_fields

__all__ = ["game_address", "game_fields", "local_address"]  # The first two are released names.


def local_address(text: str) -> str:
    """The text if it is a plain address on this site, or else nothing."""
    return (
        text
        if re.fullmatch(r"/[\w/-]{0,80}(\?[\w=&-]{0,80})?", text, re.ASCII) and "//" not in text
        else ""
    )
