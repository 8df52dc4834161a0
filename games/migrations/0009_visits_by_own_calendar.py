"""Dates each visit by its player's own calendar in place of UTC's, and moves the stored totals.

No round holds a time zone. But Snug Nine's date is the player's own, so its rounds show which
zones they can have been in. Totals change by the difference, as in migration 7.
"""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from importlib import import_module
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db import migrations, models
from django.db.models import Q
from django.db.models.functions import Coalesce

_SITTING, _BATCH = timedelta(hours=2), 500
_ZERO, _DAY, _SECOND = timedelta(0), timedelta(days=1), timedelta(seconds=1)


class Visit(NamedTuple):
    pk: int
    player: int
    game: str
    day: date
    at: datetime
    counted: bool
    imported: bool


def _offset(visits: list[Visit]) -> timedelta:
    """The offset from UTC, nearest to none, that puts every round of Nine on its own date."""
    lags = [datetime.combine(v.day, time.min, UTC) - v.at for v in visits if v.game == "nine"]
    least, most = max(lags, default=_ZERO), min(lags, default=_ZERO) + _DAY - _SECOND
    return min(max(_ZERO, least), most) if least <= most else _ZERO


def _own_dates(visits: list[Visit]) -> list[date]:
    """Rounds in one sitting share a date: that of its round of Nine, or else of its start."""
    sittings: list[list[Visit]] = []
    for visit in visits:
        if not sittings or visit.at - sittings[-1][-1].at > _SITTING:
            sittings.append([])
        sittings[-1].append(visit)
    offset, dates = _offset(visits), []
    for sitting in sittings:
        start = (sitting[0].at + offset).date()
        shared = next((each.day for each in sitting if each.game == "nine"), start)
        dates += [each.day if each.game == "nine" else shared for each in sitting]
    return dates


def redate(apps: Any, schema_editor: object) -> None:  # noqa: ANN401
    earlier = import_module("games.migrations.0007_totals_by_visit")
    rounds = apps.get_model("games", "Round").objects
    unchanged = Q(Q(counted=True) | Q(begun_late=False), imported=False)
    seen = rounds.exclude(day=None).filter(unchanged | Q(first_seen_at__isnull=False))
    rows = seen.annotate(at=Coalesce("first_seen_at", "began_at")).order_by("player", "at")
    changes: dict[date, Counter[Any]] = defaultdict(Counter)
    moved = defaultdict(list)
    everybodys = map(Visit._make, rows.values_list(*Visit._fields).iterator())
    for _, group in groupby(everybodys, key=attrgetter("player")):
        visits = list(group)
        own = _own_dates(visits)
        for step, dates in ((-1, [each.at.date() for each in visits]), (1, own)):
            dated = [
                (day, each.game, each.counted and not each.imported)
                for day, each in zip(dates, visits, strict=True)
            ]
            for day, figure in earlier.figures_of(dated):
                changes[day][figure] += step
        for day, each in zip(own, visits, strict=True):
            if day != each.day:
                moved[day].append(each.pk)

    for day, keys in moved.items():
        for start in range(0, len(keys), _BATCH):
            rounds.filter(pk__in=keys[start : start + _BATCH]).update(begun_on=day)
    for total in apps.get_model("games", "DayTotal").objects.all():
        earlier.adjust(total, changes[total.day])


class Migration(migrations.Migration):
    dependencies = [("games", "0008_matches")]

    operations = [
        migrations.AddField(
            model_name="round",
            name="begun_on",
            field=models.DateField(
                help_text="By the player's own calendar. If empty, the puzzle's date stands in.",
                null=True,
            ),
        ),
        migrations.RunPython(redate, migrations.RunPython.noop),
    ]
