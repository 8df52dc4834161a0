"""Number Grid's part of a round's page: playing, the result and the hunt for other solutions."""

from games.grid.game import GRID
from games.grid.pages import kit, screen
from games.play.registry import GamePages, register

register(GRID, GamePages(screen=screen.screen, kit=kit.kit))
