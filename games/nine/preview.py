"""A deal of Snug Nine with its best scores, for the admin and the `puzzles` command."""

from games.engines.nine import coach
from games.engines.nine.board import Dice
from games.engines.nine.scoring import score
from games.nine import coach_table
from games.values import Preview, spaced

POOR_BELOW, RICH_ABOVE = 53, 120
"""Best scores outside these are flagged. Each end holds under 3% of all rolls."""


def flag_for(best_score: int) -> str:
    if best_score < POOR_BELOW:
        return "poor"
    return "rich" if best_score > RICH_ABOVE else ""


class NinePreview(Preview):
    template = "games/nine/_preview.html"

    @property
    def dice(self) -> Dice:
        return tuple(map(int, self.deal))

    @property
    def best_score(self) -> int:
        return score(coach_table.table().best_board(self.dice))

    @property
    def coach_score(self) -> int:
        return score(coach.coach_board(coach_table.table(), self.dice))

    @property
    def flag(self) -> str:
        return flag_for(self.best_score)

    def as_json(self) -> dict[str, object]:
        return {"dice": self.dice, "best_score": self.best_score, "coach_score": self.coach_score}

    def as_row(self) -> dict[str, object]:
        return self.as_json() | {"dice": spaced(self.dice), "flag": self.flag}
