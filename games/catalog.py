"""The one list of games. Shared pages loop over it."""

from typing import Any

from games.game import Game, P, Position, Puzzle
from games.grid.game import GRID, Grid
from games.nine.game import NINE, Nine
from games.values import Move, Results

__all__ = [
    "GAMES",
    "GRID",
    "NINE",
    "Game",
    "Grid",
    "Move",
    "Nine",
    "P",
    "Position",
    "Puzzle",
    "Results",
]

GAMES: dict[str, Game[Any]] = {game.slug: game for game in (NINE, GRID)}
