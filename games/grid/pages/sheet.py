"""Number Grid's sheet to print: the puzzles, and then every solution of each."""

from dataclasses import dataclass

from games.engines.grid.deal import Deal
from games.game import Puzzle


@dataclass(frozen=True, slots=True)
class Sheet:
    template = "games/grid/_sheet.html"
    puzzles: list[tuple[Puzzle, Deal]]


def sheet(puzzles: list[Puzzle]) -> Sheet:
    return Sheet([(each, Deal.read(each.deal())) for each in puzzles])
