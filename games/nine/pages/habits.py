"""Analyses a player's latest games: what each habit costs, and which mistakes to train."""

from dataclasses import dataclass
from datetime import UTC, date, tzinfo
from functools import lru_cache
from typing import TypeAlias

from django.urls import reverse

from games import days
from games.engines.nine import coach, themes
from games.engines.nine.drills import WORTH_TRAINING, Drill
from games.engines.nine.expectation import POINT
from games.engines.nine.themes import Theme
from games.i18n import gettext, gettext_noop
from games.models import Player
from games.nine import coach_table
from games.nine.game import NINE
from games.nine.pages.lessons import ThemeLinks
from games.web.visit import Visit

GAMES_READ, FEWEST_GAMES = 20, 5
_A_CHANGE = 0.5
"""A habit is rising or falling if its cost changes by this many points a game."""


@dataclass(frozen=True, slots=True)
class Loss:
    drill: Drill
    points: float
    theme: Theme


_Games: TypeAlias = list[tuple[date, tuple[Loss, ...]]]


def _latest_games(player: Player, zone: tzinfo) -> _Games:
    """The dates and losses of the player's latest games, practice included, the newest first."""
    finished = player.rounds.filter(game=NINE.slug).exclude(ended_at=None)
    rows = finished.order_by("-ended_at", "-pk").values_list("day", "began_at", "deal", "moves")
    return [
        (day or days.day_at(at, zone), _losses(deal, moves))
        for day, at, deal, moves in rows[:GAMES_READ]
    ]


@lru_cache(maxsize=1024)
def _losses(deal: str, squares: str) -> tuple[Loss, ...]:
    moves = coach.judge(coach_table.table(), NINE.replay(deal, NINE.unpack(squares)))
    errors = (move for move in moves if move.loss >= coach.SLIGHT)
    return tuple(Loss(Drill(m.board, m.die), m.loss / POINT, themes.theme_of(m)) for m in errors)


def due(
    player: Player | None, today: date, zone: tzinfo = UTC
) -> dict[str, tuple[Drill, date | None]]:
    """The training positions that are due, by key, each with its game's date if that is recent.

    Positions that are due again come first. New ones follow, the costliest first.
    """
    return _due(player, _latest_games(player, zone), today) if player else {}


def _due(player: Player, games: _Games, today: date) -> dict[str, tuple[Drill, date | None]]:
    losses = [(loss, day) for day, losses in games for loss in losses]
    own: dict[str, tuple[Drill, date | None]] = {}
    for loss, day in sorted(losses, key=lambda each: -each[0].points):
        if loss.points >= WORTH_TRAINING / POINT:
            own.setdefault(loss.drill.key, (loss.drill, day))

    due_on = dict(player.progress.order_by("due_on").values_list("position", "due_on"))
    again = [key for key, day in due_on.items() if day and day <= today]
    found = {key: own.get(key, (Drill.read(key), None)) for key in again}
    return found | {key: each for key, each in own.items() if key not in due_on}


def section(visit: Visit) -> dict[str, object] | None:
    """The habits section of /stats/, or None until the player has enough games."""
    if not visit.player or len(latest := _latest_games(visit.player, visit.zone)) < FEWEST_GAMES:
        return None
    games = [losses for _, losses in latest]
    half = len(games) // 2
    costs, later, earlier = map(_costs, (games, games[:half], games[half:]))
    rows = [
        {
            "links": ThemeLinks(theme),
            "points": points,
            "width": f"{100 * points / max(costs.values()):.1f}",
            "trend": _trend(later.get(theme, 0) - earlier.get(theme, 0)),
        }
        for theme, points in sorted(costs.items(), key=lambda each: -each[1])
        if round(points, 1)
    ]
    is_due = bool(_due(visit.player, latest, visit.today))
    return {"template": "games/nine/_habits.html", "games": len(games), "rows": rows, "due": is_due}


def training_link(visit: Visit) -> tuple[str, str] | None:
    """The label and URL of the home page's training button, or None if nothing is due."""
    return (
        (gettext("Five quick positions"), reverse("training"))
        if due(visit.player, visit.today)
        else None
    )


def _costs(games: list[tuple[Loss, ...]]) -> dict[Theme, float]:
    costs: dict[Theme, float] = {}
    for loss in (loss for losses in games for loss in losses):
        costs[loss.theme] = costs.get(loss.theme, 0) + loss.points / len(games)
    return costs


def _trend(change: float) -> str:
    if abs(change) < _A_CHANGE:
        return gettext_noop("steady")
    return gettext_noop("rising") if change > 0 else gettext_noop("falling")
