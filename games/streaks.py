"""Works out streaks from a player's counted rounds, and the sentences that go with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo

from games.days import DAY, can_count, day_at
from games.i18n import gettext, ngettext


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    best: int
    last: int = field(default=0, compare=False)
    """The length of the latest run, whether or not it has ended."""
    is_record: bool = field(default=False, compare=False)
    """Whether the current run has just passed an earlier best of two days or more."""


def streak(won_on: Mapping[date, bool], now: datetime, zone: tzinfo) -> Streak:
    """Consecutive dates with a counted win. `won_on` has an entry for each counted round."""
    run_ending_on: dict[date, int] = {}
    for day in sorted(won_on):
        run_ending_on[day] = run_ending_on.get(day - DAY, 0) + 1 if won_on[day] else 0

    # A day that is unplayed but could still count has not broken anything yet.
    day = day_at(now, zone)
    while day not in won_on and can_count(day, now, zone):
        day -= DAY
    runs = [run for run in run_ending_on.values() if run] or [0]
    current = run_ending_on.get(day, 0)
    earlier_best = max(runs[: len(runs) - current], default=0)
    return Streak(current, max(runs), runs[-1], is_record=current - 1 == earlier_best > 1)


def _is_round_number(days: int) -> bool:
    return days in (7, 10, 25) or (days > 0 and (days % 50 == 0 or days % 365 == 0))


def days_milestone(played: int) -> str:
    praise = ngettext("You have played on {count} day!", "You have played on {count} days!", played)
    return praise.format(count=played) if _is_round_number(played) else ""


def streak_milestone(streak: Streak) -> str:
    if _is_round_number(streak.current):
        return ngettext(
            "That makes {count} day in a row!", "That makes {count} days in a row!", streak.current
        ).format(count=streak.current)
    return gettext("Your longest streak yet!") if streak.is_record else ""


def ended_streak_message(streak: Streak) -> str:
    if streak.current or streak.last < 2:
        return ""
    if streak.last == streak.best:
        comfort = ngettext(
            "You had a streak of {count} day, which is still your best.",
            "You had a streak of {count} days, which is still your best.",
            streak.last,
        )
    else:
        comfort = ngettext(
            "You had a streak of {count} day. Your best is {best}.",
            "You had a streak of {count} days. Your best is {best}.",
            streak.last,
        )
    return comfort.format(count=streak.last, best=streak.best)
