"""When each training position is due again. It knows a position only by its key."""

from datetime import date, timedelta

from django.db import transaction

from games.models import Player, Progress

INTERVALS = (3, 7, 21)
"""Days until a position comes back, after each right answer in a row. Then it is done."""
MOST_KEPT = 200


@transaction.atomic
def record_answer(player: Player, position: str, today: date, *, is_right: bool) -> None:
    """Schedules a position after an answer. A right answer changes nothing unless it was due."""
    defaults = {"answered_on": today, "due_on": today}
    rows = Progress.objects.select_for_update()
    row, _ = rows.get_or_create(player=player, position=position, defaults=defaults)
    if is_right and (row.due_on is None or row.due_on > today):
        return
    row.answered_on, row.rights = today, row.rights + 1 if is_right else 0
    waits = (1, *INTERVALS)
    row.due_on = today + timedelta(waits[row.rights]) if row.rights < len(waits) else None
    row.save()
    _cap(player)


def merge_into(keeper: Player, other: Player) -> None:
    """Moves `other`'s progress to `keeper`. For one position, the later answer is kept."""
    rows = Progress.objects.filter(player__in=(keeper, other)).order_by("answered_on", "-rights")
    standing = {row.position: row.pk for row in rows}.values()
    rows.exclude(pk__in=standing).delete()
    rows.update(player=keeper)
    _cap(keeper)


def _cap(player: Player) -> None:
    latest_first = player.progress.order_by("-answered_on", "-pk").values_list("pk", flat=True)
    Progress.objects.filter(pk__in=list(latest_first[MOST_KEPT:])).delete()
