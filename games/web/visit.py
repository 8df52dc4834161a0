"""The `Visit` that every personal view starts from: the player, the time and the time zone."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.contrib.staticfiles.storage import staticfiles_storage
from django.db import IntegrityError
from django.db.models import Max, Min
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import timezone

from games import days
from games.game import Game, Puzzle
from games.i18n import gettext
from games.models import Player
from games.record import browser_copy, players, session
from games.record.standing import Standing
from games.web import preferences
from games.web.errors import error_page

P = ParamSpec("P")

_INVITED = "invited"
"""Holds the date on which the invitation was first shown, or anything else once it is declined."""


def release() -> str:
    """A hash of the static files, which changes whenever a script or a stylesheet does."""
    return getattr(staticfiles_storage, "manifest_hash", "")


@dataclass(frozen=True, slots=True)
class DeviceState:
    """What the server knows of a device. The page's scripts compare it with their own state."""

    owner: str
    fingerprint: int
    zone: str
    preferences: str

    @property
    def is_unknown(self) -> bool:
        """Whether the device has no record, no time zone and no preferences."""
        return not self.owner and not self.zone and self.preferences == "{}"


@dataclass(slots=True)
class Visit:
    """One request, with its time, time zone and player. A newcomer has no player yet."""

    request: HttpRequest
    now: datetime
    zone: tzinfo
    player: Player | None
    new_cookies: dict[str, str] = field(default_factory=dict)
    """Lasting cookies for the response to set."""
    _standings: dict[str, Standing] = field(default_factory=dict)

    def standing(self, game: Game[Any]) -> Standing:
        """It is read once, so a view must save any moves before it asks."""
        if game.slug not in self._standings:
            self._standings[game.slug] = Standing(self.player, game, self.now, self.zone)
        return self._standings[game.slug]

    def has_finished(self, game: Game[Any], count: int) -> bool:
        """Whether the player has finished so many rounds of a game, practice included."""
        if not self.player:
            return False
        finished = self.player.rounds.filter(game=game.slug, score__isnull=False)
        return len(finished.values_list("pk")[:count]) == count

    @property
    def today(self) -> date:
        """Today's date in the visitor's time zone."""
        return days.day_at(self.now, self.zone)

    def opens_later(self, puzzle: Puzzle) -> datetime | None:
        """When a daily opens, if its day has not begun for this visitor."""
        if not puzzle.day:
            return None
        opens = days.opens(puzzle.day, puzzle.game.zone(self.zone))
        return opens if self.now < opens else None

    @property
    def owner(self) -> str:
        return browser_copy.owner_tag(self.player)

    def page(self, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        """Renders a whole page, adding the time and the `DeviceState` for its scripts."""
        get_token(self.request)  # Sets the cookie, which the scripts need even with no form.
        device = DeviceState(
            owner=self.owner,
            fingerprint=browser_copy.fingerprint(self.player),
            zone=preferences.device_zone(self.request),
            preferences=json.dumps(preferences.as_sent(self.request)),
        )
        shared = {"now": self.now, "device": device}
        return render(self.request, template, shared | context, status=status)


def personal(
    view: Callable[Concatenate[Visit, P], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Decorates a view so that it gets a `Visit` in place of the request, and is never cached."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        zone, player = preferences.zone(request), session.current_player(request)
        visit = Visit(request, timezone.now(), zone, player)
        try:
            response = view(visit, *args, **kwargs)
        except IntegrityError:
            if not visit.player or Player.objects.filter(pk=visit.player.pk).exists():
                raise
            response = _record_has_gone(visit.player)
        session.set_visitor_cookie(request, response, visit.player)
        mark = session.mark_cookie(request, response, visit.player)
        preferences.set_cookies(response, visit.new_cookies | mark)
        response["Cache-Control"] = "private, no-store"  # Back must never show an old board.
        return response

    return wrapper


def _record_has_gone(player: Player) -> HttpResponse:
    """Answers a request whose record another device has erased or merged while it ran."""
    if players.is_erased(players.find(player.digest)):
        text = gettext("Your record was erased. Your next move will start a new one.")
    else:
        text = gettext("Your record was changed on another device just then. Please try again.")
    return error_page(409, gettext("That did not work"), text)


def invites_back(visit: Visit) -> bool:
    """Whether to offer a home-screen icon or a reminder: after two days of play, for one day."""
    today = visit.today.isoformat()
    if _INVITED in visit.request.COOKIES:
        return visit.request.COOKIES[_INVITED] == today
    if not visit.player:
        return False
    # Rounds are dated by when they ended, since the two games' dates can differ in one sitting.
    ends = visit.player.rounds.filter(counted=True).aggregate(Min("ended_at"), Max("ended_at"))
    if len({days.day_at(each, visit.zone) for each in ends.values() if each}) < 2:
        return False
    visit.new_cookies[_INVITED] = today
    return True
