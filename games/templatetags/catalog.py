"""What the frame that is on every page needs to know of the site."""

from typing import Any

from django import template
from django.urls import reverse

from games.catalog import GAMES, Game
from games.views import offline

register = template.Library()


@register.simple_tag
def all_games() -> list[Game[Any]]:
    return list(GAMES.values())


@register.simple_tag
def worker_address() -> str:
    """Empty where offline play is turned off, which has every page remove the worker."""
    return reverse("worker") if offline.is_on() else ""
