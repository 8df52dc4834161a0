"""The health check: it tries the writes that a move makes."""

import time
from datetime import UTC, datetime

from django.contrib.sessions.models import Session
from django.db import transaction

from games.models import Player, Round
from games.record import codes

_TRIAL_EVERY = 1

_last_trial = 0.0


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
