"""Streaks, derived from the counted rounds at the time of asking."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from games.days import DAY, can_count, day_at


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    best: int


def streak(won_on: Mapping[date, bool], now: datetime, zone: tzinfo) -> Streak:
    """Consecutive dates with a counted win. `won_on` has an entry for each counted round."""
    run_ending_on: dict[date, int] = {}
    for day in sorted(won_on):
        run_ending_on[day] = run_ending_on.get(day - DAY, 0) + 1 if won_on[day] else 0

    # A day that is unplayed but could still count has not broken anything yet.
    day = day_at(now, zone)
    while day not in won_on and can_count(day, now, zone):
        day -= DAY
    return Streak(run_ending_on.get(day, 0), max(run_ending_on.values(), default=0))
