"""Who played on each date, and who came back, from the rounds that are stored anyway.

A visit is dated by its player's own calendar. Neither a puzzle's date nor UTC's would do: both
change in the middle of an evening in New York.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from django.db import OperationalError
from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet

from games import days
from games.catalog import GAMES
from games.models import DayTotal, Round
from games.record import crowd

LONGEST_SPAN = 90
NEXT_DAY, NEXT_WEEK = range(1, 2), range(7, 14)
"""The windows in which a return is counted, in days after a player's first."""

_BUSY = 200
_FRESH = timedelta(minutes=1)
"""A total that is not final is reused for this long, if it has `_BUSY` players or more."""


def totals(count: int, now: datetime, last: date | None = None) -> list[DayTotal]:
    """The totals of `count` dates, ending with `last` or else with today's date in UTC.

    A final total is stored, and never summed again. Summing only reads, so it holds up no move.
    """
    dates = days.span((last or days.day_at(now, UTC)) - (count - 1) * days.DAY, count)
    stored = DayTotal.objects.filter(day__range=(dates[0], dates[-1]))
    known = {each.day: each for each in stored if _is_current(each, now)}
    for day in dates:
        if day >= days.FIRST_DAY and day not in known:
            total = known[day] = _sum_up(day, now)
            if _is_final(total) or total.players >= _BUSY:
                _store(total)
    return [known[day] for day in dates if day >= days.FIRST_DAY]


def _store(total: DayTotal) -> None:
    figures = ["summed_at", "players", "new", "comebacks", "games"]
    with suppress(OperationalError):  # On a full disk, the admin's page must still open to say so.
        DayTotal.objects.bulk_create(
            [total], update_conflicts=True, unique_fields=["day"], update_fields=figures
        )


def came_back(span: list[DayTotal], within: range) -> tuple[int, int]:
    """How many new players came back within a window, and how many had the time to."""
    first_days = span[: -within.stop]
    back = sum(
        span[index + gap].comebacks.get(str(gap), 0)
        for index in range(len(first_days))
        for gap in within
    )
    new = sum(each.new for each in first_days)
    return min(back, new), new  # A merge may have moved somebody's first day.


def _is_final(total: DayTotal) -> bool:
    return total.summed_at >= DayTotal.final_from(total.day)


def _is_current(total: DayTotal, now: datetime) -> bool:
    age = now - total.summed_at  # Negative, if the clock was ahead when it was summed.
    return abs(age) < _FRESH or (_is_final(total) and now >= DayTotal.final_from(total.day))


def _begun_on(day: date) -> QuerySet[Round]:
    # No visit is more than one date from its puzzle's, so the index of those dates can be used.
    nearby = crowd.begun_on_time().filter(day__range=(day - days.DAY, day + days.DAY))
    return nearby.filter(Q(visit=day))


def _sum_up(day: date, now: datetime) -> DayTotal:
    rounds = _begun_on(day)
    if not (players := rounds.values("player").distinct().count()):
        return DayTotal(day=day, summed_at=now)
    gaps = Counter(
        _days_since_first(day, first, previous) for first, previous in _recent_starters(day)
    )
    by_game = rounds.values_list("game").annotate(
        begun=Count("pk"), ended=Count("pk", filter=crowd.IN_THE_CROWD)
    )
    return DayTotal(
        day=day,
        summed_at=now,
        players=players,
        new=gaps[0],
        comebacks={str(gap): count for gap, count in gaps.items() if gap},
        games={game: [begun, ended] for game, begun, ended in by_game},
    )


def _recent_starters(day: date) -> Iterable[tuple[date, date | None]]:
    """For each of this date's players who joined in the last two weeks: first and previous date.

    Earlier rounds are asked for by key, which keeps the database to each player's own.
    """
    lately = day - NEXT_WEEK[-1] * days.DAY
    dailies = crowd.begun_on_time().filter(game__in=GAMES, day__isnull=False)
    long_ago = dailies.filter(Q(visit__lt=lately), player=OuterRef("player"), key__lte=str(lately))
    starters = _begun_on(day).filter(~Exists(long_ago)).values("player")
    keys = str(lately - days.DAY), str(day + days.DAY)
    rounds = dailies.filter(player__in=starters, key__range=keys).values("player")
    ends = rounds.annotate(first=Min("visit"), previous=Max("visit", filter=Q(visit__lt=day)))
    return ends.values_list("first", "previous")


def _days_since_first(day: date, first: date, previous: date | None) -> int | None:
    """The days since a player's first, if this is their first day or first return in a window."""
    gap, last_gap = (day - first).days, (previous - first).days if previous else None
    windows = (range(1), NEXT_DAY, NEXT_WEEK)
    return gap if any(gap in each and last_gap not in each for each in windows) else None
