"""Tells shared code which functions draw Number Grid's pages."""

from games.drawing.charts import Stat
from games.game import Puzzle
from games.grid import statistics
from games.grid.game import GRID
from games.grid.pages import kit, screen, warm_up
from games.grid.pages.match import GridMatch
from games.i18n import format_percent, gettext
from games.play.registry import GamePages, register
from games.web import preferences
from games.web.visit import Visit


def attempts(visit: Visit) -> dict[str, object] | None:
    """A section of /stats/, for a player who has had a miss or who hides the total."""
    rounds = visit.standing(GRID).counted_rounds
    is_hidden = preferences.is_on(visit.request, "hide_total")
    if not any(is_hidden or each.score > 1 for each in rounds):
        return None
    figures = statistics.figures_of(rounds)
    return {
        "template": "games/grid/_attempts.html",
        "stats": [
            Stat(gettext("Played"), figures.played),
            Stat(gettext("Win rate"), format_percent(figures.win_rate)),
        ],
        "charts": [
            statistics.by_attempts(gettext("Attempts"), figures.outcomes),
            statistics.levels(figures),
        ],
    }


def sheet(puzzles: list[Puzzle]) -> dict[str, object]:
    dealt = [(each, GRID.preview(each.deal())) for each in puzzles]
    return {"template": "games/grid/_sheet.html", "puzzles": dealt}


register(
    GRID,
    GamePages(
        screen=screen.screen,
        kit=kit.kit,
        insights=attempts,
        warm_up=warm_up.STEPS,
        match=GridMatch,
        sheet=sheet,
    ),
)
