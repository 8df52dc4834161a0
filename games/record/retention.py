"""How long things are kept. The "Your data" guide states these figures to players."""

from datetime import datetime, timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet

from games.models import Player, Round

PRACTICE_ROUNDS = 20
PRACTICE_KEPT = timedelta(days=30)
PLAYER_KEPT = timedelta(days=730)

_BATCH = 100


def cap_practice(player: Player) -> None:
    newest_first = player.rounds.filter(day=None).order_by("-began_at", "-pk")
    if surplus := list(newest_first.values_list("pk", flat=True)[PRACTICE_ROUNDS:]):
        Round.objects.filter(pk__in=surplus).delete()


def prune(now: datetime) -> dict[str, int]:
    """Delete what has outlived its time, and say how many of each there were."""
    return {
        "expired sessions": _delete(Session.objects.filter(expire_date__lt=now)),
        "failed logins": _delete(
            AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME)
        ),
        "practice rounds": _delete(
            Round.objects.filter(day=None, began_at__lt=now - PRACTICE_KEPT)
        ),
        "players": _delete_players(Player.objects.filter(seen_on__lt=now.date() - PLAYER_KEPT)),
    }


def _delete_players(gone: QuerySet[Player]) -> int:
    """Deletes each player's rounds before the player, since there may be thousands of them."""
    deleted = 0
    for pk in list(gone.values_list("pk", flat=True)):
        player = gone.filter(pk=pk)  # Each query asks again, in case they have just come back.
        _delete(Round.objects.filter(player__in=player))
        deleted += _delete(player)
    return deleted


def _delete(rows: QuerySet[Any]) -> int:
    """Deletes rows in batches, so that no move waits long for the write lock."""
    deleted = 0
    while batch := list(rows.values_list("pk", flat=True)[:_BATCH]):
        rows.filter(pk__in=batch).delete()
        deleted += len(batch)
    return deleted
