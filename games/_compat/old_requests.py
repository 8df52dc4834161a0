"""Old helpers that take a request. As released, they can be imported before Django is set up."""

from django.http import HttpRequest

from games.record.rate_limits import Stored, spend
from games.web import preferences


def admit(request: HttpRequest) -> None:
    spend(request, Stored.PLAYERS)


def wants_coach(request: HttpRequest) -> bool:
    return preferences.is_on(request, "coach")
