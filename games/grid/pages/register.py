"""Tells shared code which functions draw Number Grid's pages."""

from games.grid.game import GRID
from games.grid.pages import attempts, kit, screen, sheet, warm_up
from games.play.registry import GamePages, register

register(
    GRID,
    GamePages(
        screen=screen.screen,
        kit=kit.kit,
        insights=attempts.section,
        warm_up=warm_up.STEPS,
        sheet=sheet.sheet,
    ),
)
