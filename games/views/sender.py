"""The server's half of the exchange with sender.js. docs/offline.md has the protocol."""

from datetime import timedelta
from enum import StrEnum
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse

from games import days
from games.catalog import Game, Move
from games.engines.errors import MalformedError
from games.models import RetiredCode, Round
from games.record import players
from games.record.deliveries import Delivery
from games.views import preferences
from games.views.cells import read_cells
from games.views.forms import first_error, or_invalid
from games.views.visit import Visit

HEADER = "Snugtable-Moves"
"""No Wi-Fi login page or middlebox sends this, so only this site's word lets a move go."""

_MOST_MOVES = 64
_MOST_DIGITS = 14


class Fate(StrEnum):
    JUDGED = "judged"
    """The body is the round that stands."""
    DROPPED = "dropped"
    WAIT = "wait"
    RESTORE = "restore"
    """Their record is not this session's: send the browser's copy, then try again."""


class DeliveryForm(forms.Form):
    """Times are the device's, in milliseconds. Only their differences are used."""

    number = forms.IntegerField(required=False, min_value=0, max_value=_MOST_MOVES)
    moves = forms.CharField(required=False)
    times = forms.CharField(required=False)
    sent = forms.CharField(required=False)
    drift = forms.IntegerField(required=False, min_value=-(10**13), max_value=10**13)
    extras = forms.CharField(required=False, max_length=300)
    total_seen = forms.BooleanField(required=False)

    def clean_moves(self) -> list[Move]:
        with or_invalid():
            return [read_cells(each) for each in self.cleaned_data["moves"].split()[:_MOST_MOVES]]

    def ages(self) -> list[timedelta]:
        """Zero, which is the time of arrival, for any time that cannot be read."""
        sent = _milliseconds(self.cleaned_data["sent"])
        times = map(_milliseconds, self.cleaned_data["times"].split()[:_MOST_MOVES])
        return [timedelta(milliseconds=sent - at if sent and at else 0) for at in times]


def _milliseconds(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else 0


def is_delivery(request: HttpRequest) -> bool:
    return request.method == "POST" and "moves" in request.POST


def take_zone(visit: Visit) -> None:
    """A waiting move was made in its own time zone, wherever the device is now."""
    if zone := visit.request.POST.get("zone"):
        visit.zone = days.zone_named(zone)


def read_delivery(visit: Visit, game: Game[Any]) -> Delivery:
    form = DeliveryForm(visit.request.POST)
    if not form.is_valid():
        raise MalformedError(first_error(form))
    total_seen = form.cleaned_data["total_seen"] or preferences.peeked(visit.request)
    return Delivery(
        number=form.cleaned_data["number"] or 0,
        moves=form.cleaned_data["moves"],
        ages=form.ages(),
        now=visit.now,
        zone=visit.zone,
        total_seen=game.has_running_total and total_seen,
        extras=form.cleaned_data["extras"],
        drift=timedelta(milliseconds=form.cleaned_data["drift"] or 0),
    )


def read_extras(visit: Visit, round_: Round) -> Delivery | None:
    """What a plain form that is no move delivers, such as a hint. Raises a RulesError."""
    form = {name: str(value) for name, value in visit.request.POST.items()}
    extras = round_.rules.extras_asked_for(round_.as_played, form)
    if extras is None:
        return None
    return Delivery(len(round_.played), [], [], visit.now, visit.zone, extras=extras)


def refuse_owner(visit: Visit) -> HttpResponse | None:
    """The reply to moves that were made for a record other than this session's."""
    owner = visit.request.POST.get("owner", "")
    if owner in ("", visit.owner):
        return None
    found = players.find_by_tag(owner)
    if not isinstance(found, RetiredCode):
        return None if found and found == visit.player else reply(Fate.RESTORE)
    if found.reason == RetiredCode.Reason.ERASED:
        lost = ", and its unsent moves with it" if visit.request.POST["moves"] else ""
        return reply(Fate.DROPPED, f"Your record was erased{lost}.")
    if visit.player and players.succeeds(visit.player, found):
        return None
    return reply(Fate.WAIT, "Your recovery code was replaced: enter the new one in Settings.")


def reply(fate: Fate, text: str = "") -> HttpResponse:
    return HttpResponse(text, "text/plain; charset=utf-8", status=409, headers={HEADER: fate})
