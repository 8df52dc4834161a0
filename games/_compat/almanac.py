"""The first release's list of upcoming puzzles. `games.listings` replaced it."""

from dataclasses import dataclass
from datetime import date, datetime

from games import days, listings
from games.engines.grid.deal import Deal
from games.engines.nine import notation
from games.engines.nine.board import Dice
from games.grid.game import GRID
from games.nine.game import NINE
from games.nine.preview import POOR_BELOW as POOR_BELOW
from games.nine.preview import RICH_ABOVE as RICH_ABOVE
from games.nine.preview import flag_for
from games.record import crowd


@dataclass(frozen=True, slots=True)
class Entry:
    day: date
    dice: Dice
    best_score: int
    coach_score: int
    grid: Deal

    @property
    def number(self) -> int:
        return days.number_of(self.day)

    @property
    def flag(self) -> str:
        return flag_for(self.best_score)

    def as_json(self) -> dict[str, object]:
        return self._listing().as_json()

    def as_row(self) -> dict[str, object]:
        return self._listing().as_row() | {"date": self.day}

    def _listing(self) -> listings.Listing:
        previews = NINE.preview(notation.format_digits(self.dice)), GRID.preview(self.grid.encoded)
        return listings.Listing(self.day, previews)


def entries(first: date, count: int) -> list[Entry]:
    found = []
    for day in (each.day for each in listings.listings(first, count)):
        nine, grid = NINE.preview(NINE.daily(day).deal()), Deal.read(GRID.daily(day).deal())
        found.append(Entry(day, nine.dice, nine.best_score, nine.coach_score, grid))
    return found


def as_csv(entries: list[Entry]) -> str:
    return listings.csv_of([entry.as_row() for entry in entries])


@dataclass(frozen=True, slots=True)
class Row:
    entry: Entry
    now: datetime
    nine_turnout: crowd.Turnout | None
    grid_turnout: crowd.Turnout | None

    @property
    def status(self) -> str:
        return listings.status_of(self.entry.day, self.now)

    @property
    def tiles(self) -> list[tuple[int, int, int]]:
        return GRID.preview(self.entry.grid.encoded).tiles

    @property
    def solutions(self) -> list[tuple[list[tuple[int, int]], str]]:
        return GRID.preview(self.entry.grid.encoded).solutions
