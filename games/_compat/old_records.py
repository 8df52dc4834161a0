"""Old ways to read a player's record and to chart it."""

from collections import Counter
from datetime import UTC
from typing import Any

from django.utils import timezone

from games import streaks
from games.drawing.charts import Bars
from games.game import Game, Puzzle
from games.grid import statistics as grid_statistics
from games.grid.game import GRID
from games.models import Player, Round
from games.nine import statistics as nine_statistics
from games.nine.game import NINE
from games.record import crowd
from games.record.standing import Standing
from games.values import Finish, Move, Outcome, PastRound, outcomes_of


def _counted(player: Player, game: Game[Any]) -> list[PastRound]:
    return Standing(player, game, timezone.now(), UTC).counted_rounds()


def nine_figures(player: Player) -> nine_statistics.NineFigures | None:
    return nine_statistics.figures_of(rounds) if (rounds := _counted(player, NINE)) else None


def grid_figures(player: Player) -> grid_statistics.GridFigures | None:
    return grid_statistics.figures_of(rounds) if (rounds := _counted(player, GRID)) else None


def crowd_chart(own: Round, outcomes: Counter[Outcome]) -> Bars:
    untimed = Counter({Finish(*outcome, None): players for outcome, players in outcomes.items()})
    return crowd.chart(own, untimed)


def attempts(caption: str, outcomes: Counter[Outcome], own: Round | None = None) -> Bars:
    outcome = (own.score or 0, own.won) if own else None
    return grid_statistics.by_attempts(caption, outcomes, outcome)


days_played = property(lambda standing: len(standing._won_on))
streak = property(lambda standing: streaks.streak(standing._won_on, standing.now, standing.zone))


def unpack(moves: str, game: Game[Any]) -> list[Move]:
    """Moves from their stored spelling."""
    return game.unpack(moves)


def outcomes(puzzle: Puzzle) -> Counter[Outcome] | None:
    """How many players had each score and result. None until there is a crowd."""
    return outcomes_of(found) if (found := crowd.finishes(puzzle)) else None
