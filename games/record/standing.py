"""A player's results in one game, day by day, and the counter and calendar that follow."""

from calendar import Calendar
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, tzinfo
from enum import StrEnum
from typing import Any

from django.db import connection
from django.utils.formats import date_format, get_format
from django.utils.functional import cached_property

from games import days
from games.catalog import GAMES
from games.game import Game, Puzzle
from games.i18n import gettext
from games.models import Player, Round
from games.values import PastRound, Summary, Tally

_QUERY = """
    SELECT "key", counted, deal, moves, score, won, best_score, skill, extras, seconds
    FROM games_round WHERE player_id = %s AND game = %s AND day IS NOT NULL ORDER BY "key"
"""
"""Its last eight columns are a `PastRound`'s. The ORM would take as long again to convert them."""


class State(StrEnum):
    OPEN = "open"
    BEGUN = "begun"
    PLAYED = "played"
    LOST = "lost"
    LATE = "late"


@dataclass(frozen=True, slots=True)
class Day:
    """A player's result on one puzzle, for calendars and cards."""

    puzzle: Puzzle
    state: State = State.OPEN
    score: int | None = None
    won: bool = False
    moves: int = 0
    stars: int = 0
    is_cleared: bool = False

    @classmethod
    def of(cls, puzzle: Puzzle, round_: Round | PastRound, *, counted: bool) -> "Day":
        if round_.score is None:
            state = State.BEGUN if round_.moves or round_.extras else State.OPEN
        elif not counted:
            state = State.LATE
        else:
            state = State.LOST if puzzle.game.can_be_lost and not round_.won else State.PLAYED
        moves = len(round_.moves) // puzzle.game.cells_per_move
        return cls(puzzle, state, round_.score, round_.won, moves)

    @property
    def finished(self) -> bool:
        return self.score is not None

    @property
    def mark(self) -> str:
        """The result in two or three characters."""
        if self.score is None:
            return "…" if self.state is State.BEGUN else ""
        return self.puzzle.game.mark(self.score, self.won)

    @property
    def grade(self) -> str:
        """What a calendar shows: any stars that the round has earned, or else the mark."""
        if self.is_cleared:
            return "★"
        return f"{self.stars}★" if self.stars else self.mark

    @property
    def wins(self) -> str:
        """The puzzle's winning moves, encoded as in the browser's copy, with their cells sorted."""
        game = self.puzzle.game
        moves = game.winning_moves(self.puzzle.deal()) if game.can_be_lost else []
        return " ".join(game.pack([tuple(sorted(move))]) for move in moves)

    @property
    def description(self) -> str:
        if self.score is None:
            return gettext("started") if self.state is State.BEGUN else gettext("not played")
        parts = [self.puzzle.game.describe(self.score, self.won)]
        if self.stars:
            parts.append(gettext("{stars} of 5 stars").format(stars=self.stars))
        if self.is_cleared:
            parts.append(gettext("found them all"))
        if self.state is State.LATE:
            parts.append(gettext("played late"))
        return ", ".join(parts)


class Standing:
    """A player's daily rounds of one game, and what follows from them.

    One query reads them all, when the first is needed.
    """

    def __init__(self, player: Player | None, game: Game[Any], now: datetime, zone: tzinfo) -> None:
        self.player, self.game, self.now, self.zone = player, game, now, game.zone(zone)
        self.today = days.day_at(now, self.zone)

    @cached_property
    def _rows(self) -> dict[date, tuple[Any, ...]]:
        if not self.player:
            return {}
        with connection.cursor() as cursor:
            cursor.execute(_QUERY, [self.player.pk, self.game.slug])
            return {date.fromisoformat(row[0]): row for row in cursor.fetchall()}

    @cached_property
    def counted_rounds(self) -> list[PastRound]:
        """The earliest first."""
        return [PastRound(day, *row[2:]) for day, row in self._rows.items() if row[1]]

    @property
    def dates(self) -> list[date]:
        """The dates on which the player has a round, in order."""
        return list(self._rows)

    @property
    def last(self) -> date:
        """The latest date that is open: today, or a later one begun before a flight west."""
        return max(self.today, next(reversed(self._rows), self.today))

    @property
    def tally(self) -> Tally:
        won_on = {each.day: each.won for each in self.counted_rounds}
        return self.game.tally(won_on, self.now, self.zone)

    def summary(self) -> Summary | None:
        return self.game.summary(self.counted_rounds) if self.counted_rounds else None

    @property
    def next_change(self) -> datetime:
        return days.next_change(self.now, self.zone)

    @property
    def week(self) -> list[Day]:
        return [self.on(day) for day in days.span(self.today - 6 * days.DAY, 7)]

    @property
    def last_chance(self) -> datetime | None:
        """Until when yesterday's unfinished puzzle counts, if it does. Nothing, for a newcomer."""
        day = self.today - days.DAY
        if not days.can_count(day, self.now, self.zone) or self.on(day).finished:
            return None
        return days.closes(day, self.zone) if min(self._rows, default=self.today) <= day else None

    @property
    def current_date(self) -> date:
        """The date to play: today, unless yesterday's round is begun and can still count."""
        before = self.today - days.DAY
        return before if self.last_chance and self.on(before).state is State.BEGUN else self.today

    def on(self, day: date) -> Day:
        puzzle = self.game.daily(day)
        if day not in self._rows:
            return Day(puzzle)
        _, counted, *columns = self._rows[day]
        past = PastRound(day, *columns)
        found = Day.of(puzzle, past, counted=counted)
        return replace(
            found, stars=self.game.stars(past.skill), is_cleared=self.game.is_cleared(past)
        )

    def months(self, year: int, *, since: int = 1) -> list[dict[str, object]]:
        """The calendars of a year's months from `since` on with any open day, the latest first."""
        # Django counts the days from Sunday, and Python from Monday.
        weeks_of = Calendar((int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7).monthdatescalendar
        last, months = self.last, []
        for month in range(12, since - 1, -1):
            dates, first = weeks_of(year, month), date(year, month, 1)
            weeks = [
                [self.on(day) if day.month == month and day <= last else None for day in week]
                for week in dates
            ]
            if weeks := [week for week in weeks if any(week)]:
                name = date_format(first, "F")
                months.append({"first": first, "name": name, "headings": dates[0], "weeks": weeks})
        return months


@dataclass(frozen=True, slots=True)
class Holding:
    """How much of one game a record holds, as shown before a merge or an erase."""

    name: str
    rounds: int
    tally: Tally

    @classmethod
    def all_of(cls, player: Player | None, now: datetime) -> list["Holding"]:
        standings = (Standing(player, game, now, UTC) for game in GAMES.values())
        return [cls(each.game.name, len(each.dates), each.tally) for each in standings]
