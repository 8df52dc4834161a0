"""Released names. See each game's `statistics`."""

from games.grid.statistics import GridFigures
from games.nine.statistics import NineDay, NineFigures
from games.released import grid_figures, nine_figures

__all__ = ["GridFigures", "NineDay", "NineFigures", "grid_figures", "nine_figures"]
