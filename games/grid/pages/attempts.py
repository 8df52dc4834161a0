"""The section of /stats/ on attempts. With the total in view nobody need miss, so few see it."""

from dataclasses import dataclass

from games.drawing.charts import Bars, Stat
from games.grid import statistics
from games.grid.game import GRID
from games.i18n import format_percent, gettext
from games.web import preferences
from games.web.visit import Visit


@dataclass(frozen=True, slots=True)
class Attempts:
    template = "games/grid/_attempts.html"
    stats: list[Stat]
    charts: list[Bars]


def section(visit: Visit) -> Attempts | None:
    """The section, for a player who has had a miss or who hides the total, and otherwise None."""
    if not visit.player:
        return None
    counted = visit.player.rounds.filter(game=GRID.slug, counted=True)
    if not preferences.is_on(visit.request, "hide_total"):
        counted = counted.filter(score__gt=1)
    if not counted.exists():
        return None
    figures = statistics.figures_of(visit.standing(GRID).counted_rounds())
    return Attempts(
        [
            Stat(gettext("Played"), figures.played),
            Stat(gettext("Win rate"), format_percent(figures.win_rate)),
        ],
        [statistics.by_attempts(gettext("Attempts"), figures.outcomes), statistics.levels(figures)],
    )
