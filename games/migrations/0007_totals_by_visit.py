"""Moves the stored totals from each puzzle's date to the UTC date on which it was begun.

The rounds are counted both ways, and each total changes by the difference. Players who have since
been erased have no rounds, so they stay in the totals where they were.
"""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.db import migrations
from django.db.models import Q
from django.utils import timezone

_WAS_FINAL_AFTER, _IS_FINAL_AFTER = timedelta(hours=37), timedelta(hours=50)
_RETURN_WINDOWS = range(1, 2), range(7, 14)


def figures_of(rounds: list[tuple[date, str, bool]]) -> list[tuple[date, object]]:
    """What one player adds to the totals: a date and the name of a figure, for each 1."""
    first, *later = sorted({day for day, _, _ in rounds})
    figures: list[tuple[date, object]] = [(first, "new")]
    figures += [(day, "players") for day in (first, *later)]
    for window in _RETURN_WINDOWS:
        gaps = [(day, (day - first).days) for day in later]
        figures += [(day, gap) for day, gap in gaps if gap in window][:1]
    figures += [(day, (game, 0)) for day, game, _ in rounds]
    return figures + [(day, (game, 1)) for day, game, counted in rounds if counted]


def _changes(apps: Any) -> dict[date, Counter[Any]]:  # noqa: ANN401
    rounds = apps.get_model("games", "Round").objects.exclude(day=None).order_by("player")
    on_time = rounds.filter(Q(counted=True) | Q(begun_late=False), imported=False)
    rows = on_time.values_list("player", "day", "began_at", "game", "counted").iterator()
    changes: dict[date, Counter[Any]] = defaultdict(Counter)
    for _, group in groupby(rows, key=itemgetter(0)):
        own = list(group)
        by_puzzle = [(day, game, counted) for _, day, _, game, counted in own]
        by_visit = [(at.date(), game, counted) for _, _, at, game, counted in own]
        if by_puzzle != by_visit:
            for step, dated in ((-1, by_puzzle), (1, by_visit)):
                for day, figure in figures_of(dated):
                    changes[day][figure] += step
    return changes


def adjust(total: Any, changes: Counter[Any]) -> None:  # noqa: ANN401
    for figure, change in changes.items():
        if isinstance(figure, str):
            setattr(total, figure, max(0, getattr(total, figure) + change))
        elif isinstance(figure, int):
            total.comebacks[str(figure)] = max(0, total.comebacks.get(str(figure), 0) + change)
        else:
            game, place = figure
            counts = total.games.setdefault(game, [0, 0])
            counts[place] = max(0, counts[place] + change)
    total.save()


def redate_totals(apps: Any, schema_editor: object) -> None:  # noqa: ANN401
    totals, now = list(apps.get_model("games", "DayTotal").objects.all()), timezone.now()
    changes = _changes(apps) if totals else {}
    for total in totals:
        start = datetime.combine(total.day, time.min, UTC)
        if total.summed_at < start + _WAS_FINAL_AFTER:
            total.delete()  # It was provisional, and will be summed again.
            continue
        total.summed_at = max(total.summed_at, min(now, start + _IS_FINAL_AFTER))
        adjust(total, changes[total.day])


class Migration(migrations.Migration):
    dependencies = [("games", "0006_round_first_seen_at")]

    operations = [migrations.RunPython(redate_totals, migrations.RunPython.noop)]
