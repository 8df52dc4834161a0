"""Template tags for the list of games, and for the service worker."""

from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse

from games.catalog import GAMES
from games.game import Game
from games.i18n import and_list, gettext
from games.play.registry import pages_of

register = template.Library()


@register.simple_tag
def all_games() -> list[Game[Any]]:
    return list(GAMES.values())


@register.simple_tag
def offline_games() -> list[Game[Any]]:
    """The games that can be played with no signal."""
    return [game for game in GAMES.values() if pages_of(game).kit]


@register.filter
def has_matches(game: Game[Any]) -> bool:
    return pages_of(game).match is not None


@register.filter
def can_print(game: Game[Any]) -> bool:
    return pages_of(game).sheet is not None


@register.simple_tag
def game_count() -> str:
    """How many games there are, as a word that starts a sentence: "Two"."""
    # Django has the numbers in every language, and would put one in an untranslated sentence.
    words = {2: gettext("Two"), 3: gettext("Three")}
    return words.get(len(GAMES), str(len(GAMES)))


@register.simple_tag
def game_names() -> str:
    """The games' names as a list in a sentence: "Snug Nine and Number Grid"."""
    return and_list(game.name for game in GAMES.values())


@register.simple_tag
def game_kinds() -> str:
    """What the games are, as a list: "daily dice puzzle and daily number puzzle"."""
    return and_list(gettext(game.kind) for game in GAMES.values())


@register.simple_tag
def game_pitches() -> str:
    """What a player does in each game, as one sentence with no full stop."""
    plain = gettext("play {game}")
    pitches = (gettext(game.pitch) or plain.format(game=game.name) for game in GAMES.values())
    return gettext(", or ").join(pitches)


@register.simple_tag
def worker_address() -> str:
    """The service worker's URL.

    It is empty if offline play is off, and pages then remove the worker.
    """
    return reverse("worker") if settings.OFFLINE else ""
