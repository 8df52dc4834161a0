"""A player's figures. Only counted rounds go into them."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import Any

from games.catalog import GRID, NINE
from games.engines.nine.scoring import Pattern, patterns_on
from games.models import Player, unpack


@dataclass(frozen=True, slots=True)
class NineDay:
    day: date
    score: int
    share_of_best: float
    skill: int


@dataclass(frozen=True, slots=True)
class NineFigures:
    days: list[NineDay]
    patterns: Counter[Pattern]

    @property
    def average(self) -> float:
        return fmean(day.score for day in self.days)

    @property
    def best(self) -> int:
        return max(day.score for day in self.days)

    @property
    def share_of_best(self) -> float:
        return fmean(day.share_of_best for day in self.days)

    @property
    def skill(self) -> float:
        return fmean(day.skill for day in self.days)


@dataclass(frozen=True, slots=True)
class GridFigures:
    played_at: Counter[str]
    won_at: Counter[str]
    """By level."""
    outcomes: Counter[tuple[int, bool]]
    """By attempts spent, and whether the last one hit."""

    @property
    def played(self) -> int:
        return self.played_at.total()

    @property
    def win_rate(self) -> float:
        return 100 * self.won_at.total() / self.played


def nine_figures(player: Player) -> NineFigures | None:
    days, patterns = [], Counter[Pattern]()
    for day, score, best, skill, deal, moves in _counted(
        player, NINE.slug, "day", "score", "best_score", "skill", "deal", "moves"
    ):
        days.append(NineDay(day, score, 100 * score / best, skill))
        patterns.update(patterns_on(NINE.replay(deal, unpack(moves, NINE)).board))
    return NineFigures(days, patterns) if days else None


def grid_figures(player: Player) -> GridFigures | None:
    figures = GridFigures(Counter(), Counter(), Counter())
    for day, attempts, won in _counted(player, GRID.slug, "day", "score", "won"):
        level = GRID.level_on(day)
        figures.played_at[level] += 1
        figures.won_at[level] += won
        figures.outcomes[attempts, won] += 1
    return figures if figures.played else None


def _counted(player: Player, game: str, *columns: str) -> list[tuple[Any, ...]]:
    return list(player.rounds.filter(game=game, counted=True).order_by("day").values_list(*columns))
