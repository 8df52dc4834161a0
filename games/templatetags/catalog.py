"""The catalog, for the frame that is on every page."""

from typing import Any

from django import template

from games.catalog import GAMES, Game

register = template.Library()


@register.simple_tag
def all_games() -> list[Game[Any]]:
    return list(GAMES.values())
