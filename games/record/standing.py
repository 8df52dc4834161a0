"""Where a player stands in one game: how each day went, and the counter."""

from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from enum import StrEnum
from typing import Any

from games import counters, days
from games.catalog import Game, Puzzle
from games.engines.grid.rules import ATTEMPTS
from games.models import Player, Round


class State(StrEnum):
    OPEN = "open"
    BEGUN = "begun"
    PLAYED = "played"
    LOST = "lost"
    LATE = "late"


@dataclass(frozen=True, slots=True)
class Day:
    puzzle: Puzzle
    state: State = State.OPEN
    score: int | None = None
    won: bool = False
    moves: int = 0

    @property
    def finished(self) -> bool:
        return self.score is not None

    @property
    def mark(self) -> str:
        """The result in two or three characters."""
        if not self.finished:
            return "…" if self.moves else ""
        if self.puzzle.game.keeps_streak:
            return f"{self.score if self.won else 'X'}/{ATTEMPTS}"
        return str(self.score)

    @property
    def description(self) -> str:
        if not self.finished:
            return "begun" if self.moves else "not played"
        if self.puzzle.game.keeps_streak:
            result = f"{'solved' if self.won else 'missed'}, {self.mark}"
        else:
            result = f"{self.mark} points"
        return f"{result}, late" if self.state is State.LATE else result


class Standing:
    """Reads the player's dated rounds of a game in one query."""

    def __init__(self, player: Player | None, game: Game[Any], now: datetime, zone: tzinfo) -> None:
        self.game, self.now, self.zone = game, now, game.zone(zone)
        self.today = days.day_at(now, self.zone)
        rounds = player.rounds.filter(game=game.slug) if player else Round.objects.none()
        rows = rounds.values_list("day", "counted", "won", "score", "moves", named=True)
        self._rows = {row.day: row for row in rows if row.day}

    @property
    def dates(self) -> list[date]:
        """Those with a round, in order."""
        return sorted(self._rows)

    @property
    def last(self) -> date:
        """The last date that is open: today, or one that was begun before a flight west."""
        return max([self.today, *self._rows])

    @property
    def days_played(self) -> int:
        return sum(row.counted for row in self._rows.values())

    @property
    def streak(self) -> counters.Streak:
        won_on = {day: row.won for day, row in self._rows.items() if row.counted}
        return counters.streak(won_on, self.now, self.zone)

    @property
    def next_change(self) -> datetime:
        return days.next_change(self.now, self.zone)

    @property
    def week(self) -> list[Day]:
        return [self.on(day) for day in days.span(self.today - 6 * days.DAY, 7)]

    @property
    def current(self) -> Day:
        """What the game's own address shows."""
        before = self.on(self.today - days.DAY)
        if before.state is State.BEGUN and days.can_count(
            self.today - days.DAY, self.now, self.zone
        ):
            return before
        return self.on(self.today)

    def on(self, day: date) -> Day:
        puzzle, row = self.game.daily(day), self._rows.get(day)
        if row is None:
            return Day(puzzle)
        if row.score is None:
            state = State.BEGUN
        elif not row.counted:
            state = State.LATE
        else:
            state = State.LOST if self.game.keeps_streak and not row.won else State.PLAYED
        return Day(puzzle, state, row.score, row.won, len(row.moves) // self.game.cells_per_move)
