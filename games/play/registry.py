"""Where each game registers the functions that draw its pages.

`games.apps` imports each game's `pages.register` at start-up, as Django imports `admin` modules.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.urls import URLPattern, URLResolver

from games.game import Game, Puzzle
from games.play.frame import Frame
from games.play.match import Match
from games.play.scene import Scene, Screen
from games.play.warm_up import WarmUpStep
from games.web.visit import Visit


@dataclass(frozen=True, slots=True, kw_only=True)
class GamePages:
    """What one game adds to the site's pages. Only `screen` is required."""

    screen: Callable[[Scene], Screen]
    """Makes the game's own part of a round's page."""
    kit: Callable[[Scene, Frame], Mapping[str, object] | None] | None = None
    """Makes the JSON with which its script draws moves. Without it, moves wait for the server."""
    insights: Callable[[Visit], object] | None = None
    """Makes a section of /stats/, as any value with a `template`, or None."""
    next_step: Callable[[Visit], tuple[str, str] | None] | None = None
    """Gives the label and URL of a button on the home page, or None."""
    warm_up: Sequence[WarmUpStep] = ()
    """A few guided taps for a new player, shown at /SLUG/warm-up/."""
    match: type[Match] | None = None
    """The rules of the game's matches, which start at /SLUG/match/."""
    sheet: Callable[[list[Puzzle]], object] | None = None
    """Makes /SLUG/print/ for six practice puzzles or one daily, as any value with a `template`."""
    urls: Sequence[URLPattern | URLResolver] = ()
    """The game's own URL patterns, from the site's root."""


_registered: dict[type[Game[Any]], GamePages] = {}


def register(game: Game[Any], pages: GamePages) -> None:
    _registered[type(game)] = pages


def pages_of(game: Game[Any]) -> GamePages:
    """The pages that a game has registered, or else `NO_PAGES`."""
    return _registered.get(type(game), NO_PAGES)


def _no_screen(scene: Scene) -> Screen:
    raise ImproperlyConfigured(f"{scene.puzzle.game.name} has no screen: run `manage.py check`.")


NO_PAGES = GamePages(screen=_no_screen)
