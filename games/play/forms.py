"""Reads a round's POST into a `Delivery`, whether a plain form or the script has sent it."""

from datetime import timedelta
from typing import Any

from django import forms

from games.engines.errors import MalformedError
from games.game import Game
from games.models import Round
from games.play.cells import MoveForm, read_cells
from games.record.moves import Delivery
from games.values import Move
from games.web import preferences
from games.web.forms import as_validation_error, first_error
from games.web.visit import Visit

_MOST_MOVES = 64
_MOST_DIGITS = 14


class DeliveryForm(forms.Form):
    """The moves that sender.js posts. Times are the device's, in milliseconds."""

    number = forms.IntegerField(required=False, min_value=0, max_value=_MOST_MOVES)
    moves = forms.CharField(required=False)
    times = forms.CharField(required=False)
    sent = forms.CharField(required=False)
    drift = forms.IntegerField(required=False, min_value=-(10**13), max_value=10**13)
    extras = forms.CharField(required=False, max_length=300)
    total_seen = forms.BooleanField(required=False)

    def clean_moves(self) -> list[Move]:
        with as_validation_error():
            return [read_cells(each) for each in self.cleaned_data["moves"].split()[:_MOST_MOVES]]

    def ages(self) -> list[timedelta]:
        """How long before the send each move was made. An unreadable time gives zero."""
        sent = _milliseconds(self.cleaned_data["sent"])
        times = map(_milliseconds, self.cleaned_data["times"].split()[:_MOST_MOVES])
        return [timedelta(milliseconds=sent - at if sent and at else 0) for at in times]


def _milliseconds(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else 0


def read_delivery(visit: Visit, game: Game[Any]) -> Delivery:
    form = DeliveryForm(visit.request.POST)
    if not form.is_valid():
        raise MalformedError(first_error(form))
    total_seen = form.cleaned_data["total_seen"] or preferences.SAW_TOTAL in visit.request.COOKIES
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
    """Reads a hint or the like from a no-JavaScript form, or returns None if it holds a move.

    Raises a `RulesError` if the game refuses it.
    """
    form = {name: str(value) for name, value in visit.request.POST.items()}
    extras = round_.rules.extras_asked_for(round_.as_played, form)
    if extras is None:
        return None
    return Delivery(len(round_.played), [], [], visit.now, visit.zone, extras=extras)


def read_move(visit: Visit, game: Game[Any]) -> Delivery:
    """Reads one move from a no-JavaScript form. Raises `MalformedError`."""
    form = MoveForm(visit.request.POST)
    if not form.is_valid():
        raise MalformedError(first_error(form))
    is_in_view = not preferences.is_on(visit.request, "hide_total")
    return Delivery(
        number=form.cleaned_data["number"],
        moves=[form.cleaned_data["move"]],
        ages=[],
        now=visit.now,
        zone=visit.zone,
        total_seen=game.has_running_total
        and (is_in_view or preferences.SAW_TOTAL in visit.request.COOKIES),
        is_form_move=True,
    )
