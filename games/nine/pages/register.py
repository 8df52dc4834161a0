"""Tells shared code which functions draw Snug Nine's pages."""

from games.nine.game import NINE
from games.nine.pages import habits, kit, screen, sheet, urls, warm_up
from games.play.registry import GamePages, register

register(
    NINE,
    GamePages(
        screen=screen.screen,
        kit=kit.kit,
        insights=habits.section,
        next_step=habits.training_link,
        warm_up=warm_up.STEPS,
        sheet=sheet.sheet,
        urls=urls.urlpatterns,
    ),
)
