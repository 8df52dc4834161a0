"""Where everything lies in the coach's table.

The table has one array for each set of occupied squares, with an axis of six faces for each of
those squares. A cell holds E x 6^(free squares), which is a whole number. Sets that a symmetry
maps onto each other share an array, which leaves 102 of the 512. After the arrays comes one best
board for each of the 2,002 ways to roll nine dice, as a nine-digit number in base six. Last come
the outlooks of the early boards, in arrays like the first, whose cells hold a float for each line
and scoring pattern.
"""

from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import TypeAlias

from games.engines.nine.board import LINES, SQUARES, SYMMETRIES, Pattern, Square

Occupied: TypeAlias = tuple[Square, ...]
"""A set of occupied squares. A set that has an array of its own is in rising order."""

VERSION = 2
"""Raise this with any change to the layout or the scoring, so that old files are rebuilt."""

MOST_STORED = 7
"""The most dice on a stored board. Fuller boards are large to store and quick to work out."""

MOST_WITH_OUTLOOK = 4
"""The most dice on a board whose outlook is stored. One more would take six times the space."""

STORED_PATTERNS = tuple(pattern for pattern in Pattern if pattern)
OUTLOOK_FLOATS = len(LINES) * len(STORED_PATTERNS)

ROLLS = comb(9 + 5, 5)
_TOP_SCORE = len(LINES) * Pattern.TRIPLE
_LINE_AT = {frozenset(line.squares): index for index, line in enumerate(LINES)}
_LINES_UNDER: dict[tuple[int, ...], tuple[int, ...]] = {
    symmetry: tuple(_LINE_AT[frozenset(symmetry[q] for q in line.squares)] for line in LINES)
    for symmetry in SYMMETRIES
}


@dataclass(frozen=True, slots=True)
class Array:
    offset: int
    cell_size: int
    cells: int

    @property
    def end(self) -> int:
        return self.offset + self.cell_size * self.cells


def canonical(occupied: Occupied) -> tuple[Occupied, tuple[int, ...]]:
    """The symmetric set whose array holds this set's values, and each square's axis in it."""
    return counterpart(occupied)[:2]


def counterpart(occupied: Occupied) -> tuple[Occupied, tuple[int, ...], tuple[int, ...]]:
    """What `canonical` returns, and also each line's index on the symmetric board."""
    shared, symmetry = min((tuple(sorted(s[q] for q in occupied)), s) for s in SYMMETRIES)
    return (
        shared,
        tuple(shared.index(symmetry[square]) for square in occupied),
        _LINES_UNDER[symmetry],
    )


def cell_size(occupied: Occupied) -> int:
    """The fewest bytes that can hold every value in this set's array."""
    return next(size for size in (1, 2, 4) if _TOP_SCORE * 6 ** (9 - len(occupied)) < 256**size)


def sets_of(count: int) -> list[Occupied]:
    """The sets of `count` squares that have arrays of their own."""
    return sorted({canonical(each)[0] for each in combinations(SQUARES, count)})


def _lay_out() -> tuple[dict[Occupied, Array], Array]:
    arrays, offset = {}, 0
    for count in range(MOST_STORED + 1):
        for occupied in sets_of(count):
            arrays[occupied] = Array(offset, cell_size(occupied), 6**count)
            offset = arrays[occupied].end
    return arrays, Array(offset, 4, ROLLS)


def _lay_out_outlooks(offset: int) -> dict[Occupied, Array]:
    arrays = {}
    for count in range(MOST_WITH_OUTLOOK + 1):
        for occupied in sets_of(count):
            arrays[occupied] = Array(offset, 4, 6**count * OUTLOOK_FLOATS)
            offset = arrays[occupied].end
    return arrays


ARRAYS, BEST_BOARDS = _lay_out()
OUTLOOKS = _lay_out_outlooks(BEST_BOARDS.end)
SIZE = max(array.end for array in OUTLOOKS.values())
