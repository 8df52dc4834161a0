"""Who played on each date, and who came back, from the rounds that are stored anyway.

A date is summed once, when it has closed everywhere. Summing only reads, so it holds up no move.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta, tzinfo

from django.db.models import Exists, OuterRef

from games import days
from games.models import DayTotal, Round
from games.record import crowd

LONGEST_SPAN = 90
NEXT_DAY, NEXT_WEEK = range(1, 2), range(7, 14)
"""In days after a player's first."""

_BUSY = 200
_FRESH = timedelta(minutes=1)
"""For this long, the total of an open date will do, if it has that many players."""


def totals(count: int, now: datetime, zone: tzinfo = UTC) -> list[DayTotal]:
    """One for each of the latest dates, up to today's."""
    dates = days.span(days.day_at(now, zone) - (count - 1) * days.DAY, count)
    stored = DayTotal.objects.filter(day__in=dates)
    known = {each.day: each for each in stored if _still_holds(each, now)}
    others = Round.objects.filter(day__in=[day for day in dates if day not in known])
    for day in others.values_list("day", flat=True).distinct():
        assert day
        total = known[day] = _sum_up(day, now)
        if _is_final(total) or total.players >= _BUSY:
            figures = ["summed_at", "players", "new", "comebacks", "games"]
            DayTotal.objects.bulk_create(
                [total], update_conflicts=True, unique_fields=["day"], update_fields=figures
            )
    return [known.get(day) or DayTotal(day=day) for day in dates if day >= days.FIRST_DAY]


def came_back(span: list[DayTotal], within: range) -> tuple[int, int]:
    """How many did, and of how many new players. Those with time still to do so are in neither."""
    first_days = span[: -within.stop]
    back = sum(
        span[index + gap].comebacks.get(str(gap), 0)
        for index in range(len(first_days))
        for gap in within
    )
    new = sum(each.new for each in first_days)
    return min(back, new), new  # A merge may have moved somebody's first day.


def _is_final(total: DayTotal) -> bool:
    return not days.can_count(total.day, total.summed_at, days.LAST_ZONE)


def _still_holds(total: DayTotal, now: datetime) -> bool:
    return _is_final(total) or abs(now - total.summed_at) < _FRESH


def _sum_up(day: date, now: datetime) -> DayTotal:
    on_time = crowd.begun_on_time()
    players = on_time.filter(day=day).values("player").distinct()
    # The first round that is looked at rules a regular out, however long their history.
    long_ago = on_time.filter(player=OuterRef("player"), day__lt=day - NEXT_WEEK[-1] * days.DAY)
    recent = on_time.filter(player__in=players.exclude(Exists(long_ago)), day__lte=day)
    days_ago = defaultdict[int, set[int]](set)
    for player, played in recent.values_list("player", "day"):
        days_ago[player].add((day - (played or day)).days)
    gaps = Counter(gap for each in days_ago.values() for gap in _news(each))
    turnouts = crowd.turnout(day, day).items()
    return DayTotal(
        day=day,
        summed_at=now,
        players=players.count(),
        new=gaps.pop(0, 0),
        comebacks={str(gap): count for gap, count in gaps.items()},
        games={game: [each.players, each.finished] for (_, game), each in turnouts},
    )


def _news(days_ago: set[int]) -> Iterator[int]:
    """The days since a player's first, if this is that one, or their first return in a window."""
    gap = max(days_ago)
    for window in (range(1), NEXT_DAY, NEXT_WEEK):
        if gap in window and not any(gap - each in window for each in days_ago - {0}):
            yield gap
