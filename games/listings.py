"""Every game's puzzle for a run of dates, dealt exactly as it is dealt to players."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from tabulate import tabulate

from games import days
from games.catalog import GAMES
from games.values import Preview


@dataclass(frozen=True, slots=True)
class Listing:
    day: date
    previews: tuple[Preview, ...]

    @property
    def number(self) -> int:
        return days.number_of(self.day)

    def as_json(self) -> dict[str, object]:
        return self._headed({each.slug: each.as_json()} for each in self.previews)

    def as_row(self) -> dict[str, object]:
        return self._headed(each.as_row() for each in self.previews)

    def as_short_row(self) -> dict[str, object]:
        return self._headed(each.as_short_row() for each in self.previews)

    def _headed(self, parts: Iterable[Mapping[str, object]]) -> dict[str, object]:
        row: dict[str, object] = {"date": self.day.isoformat(), "number": self.number}
        for part in parts:
            row.update(part)
        return row


def listings(first: date, count: int) -> list[Listing]:
    return [
        Listing(day, tuple(game.preview(game.daily(day).deal()) for game in GAMES.values()))
        for day in days.span(first, count)
    ]


def csv_of(rows: list[dict[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def in_columns(rows: Sequence[dict[str, object]]) -> str:
    """A table with the rows' keys as its first line."""
    lines = [list(rows[0]), *(map(str, row.values()) for row in rows)]
    return tabulate(lines, tablefmt="plain", disable_numparse=True)
