"""The one list of games. Shared pages loop over it."""

from typing import Any

from games.game import Game
from games.grid.game import GRID
from games.nine.game import NINE

GAMES: dict[str, Game[Any]] = {game.slug: game for game in (NINE, GRID)}
