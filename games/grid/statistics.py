"""Number Grid's figures and charts: a player's own, and a day's crowd."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.drawing.charts import Bar, Bars, Stat, count_bar
from games.engines.english import counted
from games.engines.grid.deal import Level, level_on
from games.engines.grid.rules import ATTEMPTS
from games.game import Outcome, PastRound, Summary


@dataclass(frozen=True, slots=True)
class GridFigures:
    played_at: Counter[str]
    won_at: Counter[str]
    """By level."""
    outcomes: Counter[Outcome]
    """By attempts spent, and whether the last one hit."""

    @property
    def played(self) -> int:
        return self.played_at.total()

    @property
    def win_rate(self) -> float:
        return 100 * self.won_at.total() / self.played


def figures_of(rounds: Sequence[PastRound]) -> GridFigures:
    return GridFigures(
        played_at=Counter(level_on(each.day) for each in rounds),
        won_at=Counter(level_on(each.day) for each in rounds if each.won),
        outcomes=Counter((each.score, each.won) for each in rounds),
    )


def summary(figures: GridFigures) -> Summary:
    stats = [Stat("Played", figures.played), Stat("Win rate", f"{figures.win_rate:.0f}%")]
    return Summary(stats, [by_attempts("Attempts", figures.outcomes), levels(figures)])


def by_attempts(caption: str, outcomes: Counter[Outcome], own: Outcome | None = None) -> Bars:
    hits = [
        count_bar(counted(spent, "attempt"), outcomes[spent, True], own=own == (spent, True))
        for spent in range(1, ATTEMPTS + 1)
    ]
    loss = ATTEMPTS, False
    missed = count_bar("Missed", outcomes[loss], own=own == loss, tone="missed")
    return Bars(caption, [*hits, missed])


def levels(figures: GridFigures) -> Bars:
    results = [(level, figures.won_at[level], figures.played_at[level]) for level in Level]
    bars = [Bar(level.title(), won / n, f"{won} of {n}") for level, won, n in results if n]
    return Bars("Solved, by level", bars, full=1)
