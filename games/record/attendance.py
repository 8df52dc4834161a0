"""Who played on each date, and who came back, from the rounds that are stored anyway.

A date is summed once, when it has closed everywhere. Summing only reads, so it holds up no move.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta, tzinfo

from django.db.models import Exists, Max, Min, OuterRef, Q

from games import days
from games.catalog import GAMES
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
    gaps = Counter(_news(day, first, previous) for first, previous in _recent_starters(day))
    turnouts = crowd.turnout(day, day).items()
    return DayTotal(
        day=day,
        summed_at=now,
        players=crowd.begun_on_time().filter(day=day).values("player").distinct().count(),
        new=gaps[0],
        comebacks={str(gap): count for gap, count in gaps.items() if gap},
        games={game: [each.players, each.finished] for (_, game), each in turnouts},
    )


def _recent_starters(day: date) -> Iterable[tuple[date, date | None]]:
    """For each who played on this date and began lately, their first date and their last before it.

    Earlier dates are asked for by key, which keeps the database to each player's own rounds.
    """
    dailies = crowd.begun_on_time().filter(game__in=GAMES, day__isnull=False)
    lately = str(day - NEXT_WEEK[-1] * days.DAY)
    long_ago = dailies.filter(player=OuterRef("player"), key__lt=lately)
    starters = crowd.begun_on_time().filter(~Exists(long_ago), day=day).values("player")
    rounds = dailies.filter(player__in=starters, key__range=(lately, str(day))).values("player")
    ends = rounds.annotate(first=Min("day"), previous=Max("day", filter=Q(day__lt=day)))
    return ends.values_list("first", "previous")


def _news(day: date, first: date, previous: date | None) -> int | None:
    """The days since a player's first, if this is that one, or their first return in a window."""
    gap, last_gap = (day - first).days, (previous - first).days if previous else None
    windows = (range(1), NEXT_DAY, NEXT_WEEK)
    return gap if any(gap in each and last_gap not in each for each in windows) else None
