"""Solves Snug Nine outright, from every full board back to the empty one."""

from collections.abc import Iterator
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engines.nine import layout
from games.engines.nine.board import FACES, LINES, SQUARES, Pattern, Square, pattern_of
from games.engines.nine.layout import Occupied

Cells: TypeAlias = NDArray[np.unsignedinteger[Any]]

Chances: TypeAlias = NDArray[np.float32]
"""One line's chance of one pattern, with an axis for each occupied square.

An axis has length 1 where that square's face makes no difference.
"""

_KINDS_OF_LINE = ((0, 2, 3, 5), (1, 4), (6, 7))
"""The outer lines, the middle ones and the diagonals. No symmetry turns one kind into another."""


def solve() -> bytes:
    """The coach's table, laid out as `layout` describes."""
    full = tuple(SQUARES)
    solved = {full: _every_score()}
    for count in reversed(SQUARES):
        for occupied in layout.sets_of(count):
            solved[occupied] = _expect(occupied, solved)
    stored = [*(solved[occupied] for occupied in layout.ARRAYS), _best_boards(solved[full])]
    return b"".join(cells.tobytes() for cells in stored) + _solve_outlooks(solved)


def _every_score() -> Cells:
    points = np.array([pattern_of(dice) for dice in product(FACES, repeat=3)], np.uint8)
    scores = np.zeros((6,) * 9, np.uint8)
    for line in LINES:
        scores += points.reshape([6 if square in line.squares else 1 for square in SQUARES])
    return scores


def _expect(occupied: Occupied, solved: dict[Occupied, Cells]) -> Cells:
    """Sum, over the next die's faces, the best that any free square can do with that face."""
    dtype = np.dtype(f"u{layout.cell_size(occupied)}")
    best = np.zeros((6,) * (len(occupied) + 1), dtype)
    for square in set(SQUARES) - set(occupied):
        shared, axes = layout.canonical((square, *occupied))
        np.maximum(best, solved[shared].transpose(axes), out=best)
    return np.asarray(best.sum(axis=0, dtype=dtype))


def _best_boards(scores: Cells) -> Cells:
    """Search all 6^9 boards for the highest-scoring arrangement of each roll."""
    # A roll is known by how many of each face it has, written as a six-digit decimal.
    face_tally = 10 ** np.arange(6, dtype=np.uint32)
    rest = face_tally
    for _ in range(7):
        rest = np.add.outer(rest, face_tally).ravel()

    best = np.zeros(10**6, np.uint32)
    for first, slab in enumerate(scores):
        indices = np.arange(first * slab.size, (first + 1) * slab.size, dtype=np.uint32)
        # With the score in the top byte, the largest entry is a best board's.
        np.maximum.at(
            best, rest + face_tally[first], slab.ravel().astype(np.uint32) << 24 | indices
        )
    return best[best > 0] & np.uint32(2**24 - 1)


def _solve_outlooks(worths: dict[Occupied, Cells]) -> bytes:
    """The bytes of the stored outlooks. `worths` holds E for every set of squares with an array."""
    shapes = {each: (*(6,) * len(each), len(LINES), -1) for each in layout.OUTLOOKS}
    stored = {
        each: np.empty(layout.OUTLOOKS[each].cells, np.float32).reshape(shape)
        for each, shape in shapes.items()
    }
    # A pass takes one pattern and one kind of line. All at once, they would need 300 MB.
    for (place, pattern), lines in product(enumerate(layout.STORED_PATTERNS), _KINDS_OF_LINE):
        solved = {tuple(SQUARES): {line: _of_full_boards(line, pattern) for line in lines}}
        for count in reversed(SQUARES):
            solved = {each: _step_back(each, worths, solved) for each in layout.sets_of(count)}
            for each, line in product(solved.keys() & stored.keys(), lines):
                stored[each][..., line, place] = solved[each][line]
    return b"".join(each.tobytes() for each in stored.values())


def _of_full_boards(line: int, pattern: Pattern) -> Chances:
    is_made = np.array([pattern_of(dice) is pattern for dice in product(FACES, repeat=3)])
    shape = [6 if square in LINES[line].squares else 1 for square in SQUARES]
    return is_made.astype(np.float32).reshape(shape)


def _step_back(
    occupied: Occupied, worths: dict[Occupied, Cells], solved: dict[Occupied, dict[int, Chances]]
) -> dict[int, Chances]:
    """Averages each line's chances over the next die's faces, and the squares that it goes to."""
    lines: dict[int, Chances] = {}
    for square, share in _shares(occupied, worths):
        shared, axes, line_there = layout.counterpart((square, *occupied))
        for line in solved[shared]:
            after = solved[shared][line_there[line]].transpose(axes)
            if set(LINES[line].squares) <= set(occupied):  # No later die changes a full line.
                lines[line] = after[0]
            else:
                lines[line] = lines.get(line, 0) + np.einsum("f...,f...->...", after, share)
    return lines


def _shares(occupied: Occupied, worths: dict[Occupied, Cells]) -> Iterator[tuple[Square, Chances]]:
    """For each free square, the chance that the next die shows each face and goes there."""
    free = [square for square in SQUARES if square not in occupied]
    if len(free) == 1:
        yield free[0], np.full((6,) + (1,) * len(occupied), 1 / 6, np.float32)
        return
    places = (layout.canonical((square, *occupied)) for square in free)
    options = np.array([worths[shared].transpose(axes) for shared, axes in places])
    is_best = options == options.max(axis=0)
    share = np.float32(1 / 6) / is_best.sum(axis=0, dtype=np.uint8)
    yield from zip(free, (each * share for each in is_best), strict=True)
