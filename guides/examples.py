"""Draws the example boards in a guide, by asking the game that each belongs to.

docs/extending.md lists the keys of a fenced block.
"""

from inspect import signature

import yaml
from django.template.loader import render_to_string

from games import catalog

GAMES = {slug: game.guide_example for slug, game in catalog.GAMES.items() if game.guide_example}
"""For each game that has examples, the function that reads a fenced block's keys."""


def render(game: str, source: str) -> str:
    """Renders a fenced block. Raises ValueError, TypeError or YAMLError if the block is wrong."""
    if not isinstance(keys := yaml.safe_load(source), dict):
        raise ValueError("it needs keys and values, such as `board: ...`")
    signature(GAMES[game]).bind(**keys)  # Raises an error that names a missing or unknown key.
    return render_to_string(f"guides/_{game}.html", GAMES[game](**keys))


def render_code_span(code: str) -> str:
    """HTML for a code span that a game draws, such as `dice 354`. Empty for any other code."""
    return "".join(game.guide_code_span(code) for game in catalog.GAMES.values())
