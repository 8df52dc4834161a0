"""Saves moves. A form's move, a script's delivery and a staff play-test all come through here."""

import re
from dataclasses import replace
from datetime import timedelta
from enum import StrEnum
from typing import Any

from django.http import HttpRequest, HttpResponse

from games import days
from games.engines.errors import MalformedError, RulesError
from games.game import Game
from games.i18n import gettext
from games.models import Player, RetiredCode, Round
from games.play.scene import Scene
from games.record import moves, players, session
from games.record.moves import Delivery
from games.record.rate_limits import Stored, check, spend
from games.values import read_cells
from games.web import preferences
from games.web.visit import Visit

_MOST_MOVES = 64
_LONGEST_EXTRAS = 300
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
        if is_delivery(visit.request):
            delivery = _read_delivery(visit, puzzle.game)
        else:
            delivery = _read_form(visit, round_)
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


def _player_for(visit: Visit, round_: Round) -> Player:
    """The player to save this round for, made now for a newcomer. Raises `TooManyError`."""
    new_rounds = 1 if round_.pk is None else 0
    check(visit.request, Stored.ROUNDS, new_rounds)
    visit.player = visit.player or session.get_or_create_player(visit.request)
    spend(visit.request, Stored.ROUNDS, new_rounds)
    return visit.player


def _integer(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,14}", text) else None


def _number_of_move(text: str) -> int:
    if (number := _integer(text)) is None or not 0 <= number <= _MOST_MOVES:
        raise MalformedError(
            gettext("That move did not say which move it is. Please make it again.")
        )
    return number


def _read_delivery(visit: Visit, game: Game[Any]) -> Delivery:
    """Reads what sender.js posts. Times are the device's, and one that is unreadable is now.

    It runs for every move, and a Django form would take a tenth of the whole request.
    """
    posted = visit.request.POST
    number, played, times, sent, drift, extras, seen = (
        posted.get(name, "").strip()
        for name in ("number", "moves", "times", "sent", "drift", "extras", "total_seen")
    )
    if len(extras) > _LONGEST_EXTRAS or not extras.isprintable():
        raise MalformedError(gettext("That is not a move. Please choose on the board."))
    sent_at, made_at = _integer(sent), map(_integer, times.split()[:_MOST_MOVES])
    total_seen = seen.lower() not in ("", "0", "false")
    return Delivery(
        number=_number_of_move(number or "0"),
        moves=[read_cells(each) for each in played.split()[:_MOST_MOVES]],
        ages=[timedelta(milliseconds=sent_at - at if sent_at and at else 0) for at in made_at],
        now=visit.now,
        zone=visit.zone,
        total_seen=_saw_total(visit, game, total_seen),
        extras=extras,
        drift=timedelta(milliseconds=_integer(drift) or 0),
    )


def _read_form(visit: Visit, round_: Round) -> Delivery:
    """Reads a plain form: one move, or else a hint or the like."""
    form, game = {name: str(value) for name, value in visit.request.POST.items()}, round_.rules
    if (extras := game.extras_asked_for(round_.as_played, form)) is not None:
        return Delivery(len(round_.played), [], [], visit.now, visit.zone, extras=extras)
    return Delivery(
        number=_number_of_move(form.get("number", "").strip()),
        moves=[read_cells(form.get("move", "").strip())],
        ages=[],
        now=visit.now,
        zone=visit.zone,
        total_seen=_saw_total(visit, game, not preferences.is_on(visit.request, "hide_total")),
        is_form_move=True,
    )


def _saw_total(visit: Visit, game: Game[Any], says_so: bool) -> bool:
    return game.has_running_total and (says_so or preferences.SAW_TOTAL in visit.request.COOKIES)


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
