"""Both games' puzzles for a run of dates, dealt exactly as they are dealt to players."""

import csv
import io
from dataclasses import dataclass
from datetime import date

from games import coach_table, days
from games.catalog import GRID, NINE
from games.engines.grid.chains import shape_of
from games.engines.grid.deal import Deal
from games.engines.nine import coach
from games.engines.nine.board import Dice
from games.engines.nine.scoring import score

POOR_BELOW, RICH_ABOVE = 53, 120
"""Best scores outside these are flagged. Each end holds under 3% of all rolls."""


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
        return "poor" if self.best_score < POOR_BELOW else "rich" * (self.best_score > RICH_ABOVE)

    def as_json(self) -> dict[str, object]:
        return {
            "date": self.day.isoformat(),
            "number": self.number,
            "nine": {
                "dice": self.dice,
                "best_score": self.best_score,
                "coach_score": self.coach_score,
            },
            "grid": {
                "level": self.grid.level,
                "tiles": self.grid.digits,
                "target": self.grid.target,
                "solutions": [shape_of(chain) for chain in self.grid.solutions],
            },
        }

    def as_row(self) -> dict[str, object]:
        """Lists are spaced out, so that a spreadsheet does not take them for huge numbers."""
        return {
            "date": self.day,
            "number": self.number,
            "dice": _spaced(self.dice),
            "best_score": self.best_score,
            "coach_score": self.coach_score,
            "flag": self.flag,
            "level": self.grid.level,
            "tiles": _spaced(self.grid.digits),
            "target": self.grid.target,
            "solutions": " | ".join(_spaced(shape_of(chain)) for chain in self.grid.solutions),
        }


def _spaced(numbers: tuple[int, ...]) -> str:
    return " ".join(map(str, numbers))


def entries(first: date, count: int) -> list[Entry]:
    table, found = coach_table.table(), []
    for day in days.span(first, min(count, (days.LAST_DAY - first).days + 1)):
        dice = NINE.replay(NINE.daily(day).deal(), []).dice
        best, coached = score(table.best_board(dice)), score(coach.coach_board(table, dice))
        found.append(Entry(day, dice, best, coached, GRID.replay(GRID.daily(day).deal(), []).deal))
    return found


def as_csv(entries: list[Entry]) -> str:
    rows, text = [entry.as_row() for entry in entries], io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
