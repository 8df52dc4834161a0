"""Tells shared code which functions draw Number Grid's pages."""

from games.grid.game import GRID
from games.grid.pages import kit, screen
from games.play.registry import GamePages, register

register(GRID, GamePages(screen=screen.screen, kit=kit.kit))
