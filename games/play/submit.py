"""Saves moves. A form's move, a script's delivery and a staff play-test all come through here."""

from dataclasses import replace
from datetime import timedelta
from enum import StrEnum
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy

from games import days
from games.engines.errors import MalformedError, RulesError
from games.game import Game
from games.i18n import gettext
from games.models import Player, RetiredCode, Round
from games.play.scene import Scene
from games.record import moves, players, session
from games.record.moves import Delivery
from games.record.rate_limits import Stored, check, spend
from games.values import Move, read_cells
from games.web import preferences
from games.web.forms import as_validation_error, first_error
from games.web.visit import Visit

_MOST_MOVES = 64
_MOST_DIGITS = 14
HEADER = "Snugtable-Moves"
"""The reply header that holds a `DeliveryStatus`.

The script keeps its moves until it sees this, so a Wi-Fi login page cannot make it drop them.
"""


def submit_moves(scene: Scene) -> Scene:
    """Applies a POST to the scene's round. Returns the round that stands, with any refusal.

    A play-test's round is changed only in memory. Any other is saved in the database.
    """
    visit, puzzle, round_ = scene.visit, scene.puzzle, scene.round
    try:
        delivery = _read(scene)
        own = delivery.round_on(round_, puzzle)
        if scene.preview:
            if moves.adds_to(own, round_):
                moves.extend(round_, own)
        elif own.is_begun:
            round_ = moves.settle(delivery, own, round_, _player_for(visit, round_), puzzle)
    except RulesError as refusal:
        if not scene.preview:  # The move may have lost a race with another request.
            round_ = moves.round_of(visit.player, puzzle, visit.now)
        return replace(scene, round=round_, refusal=refusal)
    return replace(scene, round=round_, refusal=moves.why_not_kept(own, round_))


def _read(scene: Scene) -> moves.Delivery:
    visit, game = scene.visit, scene.puzzle.game
    if is_delivery(visit.request):
        return read_delivery(visit, game)
    return read_extras(visit, scene.round) or read_move(visit, game)


def _player_for(visit: Visit, round_: Round) -> Player:
    """The player to save this round for, made now for a newcomer. Raises `TooManyError`."""
    new_rounds = 1 if round_.pk is None else 0
    check(visit.request, Stored.ROUNDS, new_rounds)
    visit.player = visit.player or session.get_or_create_player(visit.request)
    spend(visit.request, Stored.ROUNDS, new_rounds)
    return visit.player


class MoveForm(forms.Form):
    """The one move that a plain form posts."""

    number = forms.IntegerField(
        min_value=0,
        max_value=99,
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"),
            gettext_lazy("That move did not say which move it is. Please make it again."),
        ),
    )
    move = forms.CharField(required=False)

    def clean_move(self) -> Move:
        with as_validation_error():
            return read_cells(self.cleaned_data["move"])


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


class DeliveryStatus(StrEnum):
    """What the server has done with the moves that a script delivered."""

    JUDGED = "judged"
    """The moves were dealt with, and the body is the round as it is now stored."""
    DROPPED = "dropped"
    """The moves' record was erased, so the script must discard them."""
    WAIT = "wait"
    """The moves cannot be saved yet, so the script must keep them."""
    RESTORE = "restore"
    """The moves are for another record: the script must send the browser's copy, and try again."""


def is_delivery(request: HttpRequest) -> bool:
    """Whether the request is the script's POST of a whole round, and not a plain form's."""
    return request.method == "POST" and "moves" in request.POST


def use_delivery_zone(visit: Visit) -> None:
    """Sets the visit's time zone to the one in which any delivered moves were made."""
    if is_delivery(visit.request) and (zone := visit.request.POST.get("zone")):
        visit.zone = days.zone_named(zone)


def refuse_other_owner(visit: Visit) -> HttpResponse | None:
    """A refusal if delivered moves belong to another record than the session's, or None."""
    owner = visit.request.POST.get("owner", "")
    if not is_delivery(visit.request) or owner in ("", visit.owner):
        return None
    found = players.find_by_tag(owner)
    if not isinstance(found, RetiredCode):
        return None if found and found == visit.player else reply(DeliveryStatus.RESTORE)
    if found.reason == RetiredCode.Reason.ERASED:
        notice = gettext("Your record was erased.")
        if visit.request.POST["moves"]:
            notice = gettext("Your record was erased, and its unsent moves with it.")
        return reply(DeliveryStatus.DROPPED, notice)
    if visit.player and players.inherited_code(visit.player, found):
        return None
    return reply(
        DeliveryStatus.WAIT,
        gettext("Your recovery code was replaced: enter the new one in Settings."),
    )


def reply(status: DeliveryStatus, text: str = "") -> HttpResponse:
    headers = {HEADER: status.value}
    return HttpResponse(text, "text/plain; charset=utf-8", status=409, headers=headers)
