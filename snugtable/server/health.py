"""The health check: it tries a write, and watches whether real moves are being saved."""

import time
from datetime import UTC, datetime
from multiprocessing.sharedctypes import RawValue

from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from games.models import Player, Round
from games.record import codes
from snugtable.middleware import Handler

_REMEMBERED_FOR = 3
_TRIAL_EVERY = 1

# Made before the workers are forked, so that they all share it.
_failing_since = RawValue("d", 0)
_last_trial = 0.0


def watch_moves(get_response: Handler) -> Handler:
    """Middleware that notes a failed move, until a move succeeds or three seconds pass."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response, match = get_response(request), request.resolver_match
        if request.method == "POST" and match and match.url_name in ("day", "practice-round"):
            if response.status_code >= 500:
                _failing_since.value = time.monotonic()
            elif response.status_code < 400:
                _failing_since.value = 0
        return response

    return middleware


def moves_are_failing() -> bool:
    since: float = _failing_since.value
    return bool(since) and time.monotonic() - since < _REMEMBERED_FOR


def check_database() -> None:
    """Raises a database error if a read or a write fails. It writes at most once a second."""
    global _last_trial
    Round.objects.exists()
    if time.monotonic() - _last_trial >= _TRIAL_EVERY:
        check_write()
        _last_trial = time.monotonic()


@transaction.atomic
def check_write() -> None:
    """Writes to every table that a first move does, deletes it all, and commits that to disk."""
    code, when = codes.random_code(), datetime(2000, 1, 1, tzinfo=UTC)
    session = Session.objects.create(session_key=code, expire_date=when)
    player = Player.objects.create(digest=codes.digest_of(code), joined_on=when, seen_on=when)
    Round.objects.create(player=player, day=when, began_at=when)
    player.rounds.update(moves="0")
    player.delete()
    session.delete()
