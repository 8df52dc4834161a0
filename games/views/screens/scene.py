"""Released names. See `games.views.scene`."""

from games.views.cells import read_cells, spell_cells
from games.views.scene import Scene

__all__ = ["Scene", "read_cells", "spell_cells"]
