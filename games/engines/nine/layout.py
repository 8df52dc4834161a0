"""Where everything lies in the coach's table.

The table has one array for each set of occupied squares, with an axis of six faces for each of
those squares. A cell holds E x 6^(free squares), which is a whole number. Sets that a symmetry
maps onto each other share an array, which leaves 102 of the 512. After the arrays comes one best
board for each of the 2,002 ways to roll nine dice, as its index in the full board's array.
"""

from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import TypeAlias

from games.engines.nine.board import LINES, SQUARES, SYMMETRIES, Square
from games.engines.nine.scoring import Pattern

Occupied: TypeAlias = tuple[Square, ...]
"""A set of occupied squares. Those that name an array are in rising order."""

VERSION = 1
"""Raise this with any change to the layout or the scoring, so that old files are rebuilt."""

ROLLS = comb(9 + 5, 5)
_TOP_SCORE = len(LINES) * Pattern.TRIPLE


@dataclass(frozen=True, slots=True)
class Array:
    offset: int
    cell_size: int
    cells: int

    @property
    def end(self) -> int:
        return self.offset + self.cell_size * self.cells


def canonical(occupied: Occupied) -> tuple[Occupied, tuple[int, ...]]:
    """The set whose array serves this one, and the axis there of each of this one's squares."""
    shared, symmetry = min((tuple(sorted(s[q] for q in occupied)), s) for s in SYMMETRIES)
    return shared, tuple(shared.index(symmetry[square]) for square in occupied)


def _lay_out() -> tuple[dict[Occupied, Array], Array]:
    arrays, offset = {}, 0
    for occupied in sorted({canonical(each)[0] for each in EVERY_SET}, key=lambda s: (-len(s), s)):
        largest = _TOP_SCORE * 6 ** (9 - len(occupied))
        cell_size = next(size for size in (1, 2, 4) if largest < 256**size)
        arrays[occupied] = Array(offset, cell_size, 6 ** len(occupied))
        offset = arrays[occupied].end
    return arrays, Array(offset, 4, ROLLS)


EVERY_SET = [occupied for count in range(10) for occupied in combinations(SQUARES, count)]
ARRAYS, BEST_BOARDS = _lay_out()
"""ARRAYS runs from the full board to the empty one: the order in which they can be solved."""
SIZE = BEST_BOARDS.end
