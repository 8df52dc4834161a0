"""System checks that name whatever a newly added game has left out."""

import re
from collections.abc import Iterator
from typing import Any

from django.contrib.staticfiles import finders
from django.core import checks
from django.template import TemplateDoesNotExist
from django.template.loader import get_template

from games import days
from games.catalog import GAMES
from games.engines.errors import RulesError
from games.game import Game
from games.play.registry import NO_PAGES, pages_of

_RESERVED_SLUGS = ("admin", "guides", "now", "offline", "settings", "static", "stats")


def check_games(**options: object) -> list[checks.CheckMessage]:
    """A game with no screen cannot be played, so that is an error. Other faults are warnings."""
    messages: list[checks.CheckMessage] = []
    for slug, game in GAMES.items():
        if pages_of(game) is NO_PAGES:
            hint = "Call `register(game, GamePages(screen=...))` in its pages/register.py."
            messages.append(checks.Error("This game has no screen.", hint, slug, "games.E001"))
        messages += [checks.Warning(each, obj=slug, id="games.W001") for each in _faults(game)]
    return messages


def _faults(game: Game[Any]) -> Iterator[str]:
    for name in Game.__annotations__:
        if not hasattr(game, name):
            yield f"This game must set `{name}`."
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,15}", game.slug):
        yield "Its slug must start with a letter, and have up to 16 of a-z, 0-9 and the hyphen."
    if game.slug in _RESERVED_SLUGS:
        yield f"Its slug cannot be used, because /{game.slug}/ is one of the site's own URLs."
    for level in game.levels:
        if not re.fullmatch(r"[a-z0-9_-]{1,15}", level):
            yield f"The level {level!r} must have up to 15 of a-z, 0-9 and the hyphen."
    deal = game.daily(days.FIRST_DAY).deal()
    for move in ((), (0,) * 5, (99,) * getattr(game, "cells_per_move", 1)):
        try:
            game.replay(deal, [move])
        except Exception as error:
            if not isinstance(error, RulesError):
                yield f"`replay` must raise a RulesError at the move {move}, and not {error!r}."
    if len(deal) > 64:
        yield "Its deal is longer than the 64 characters that are stored."
    for name in ("script", "picture", "stylesheet"):
        if (file := getattr(game, name)) and not finders.find(file):
            yield f"The static file {file} is missing. Add it, or change the game's `{name}`."
    try:
        get_template(f"games/{game.slug}/_emblem.html")
    except TemplateDoesNotExist as error:
        yield f"The template {error} is missing."
