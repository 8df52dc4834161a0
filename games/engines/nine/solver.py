"""Solves Snug Nine outright, from every full board back to the empty one."""

from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engines.nine import layout, outlook_solver
from games.engines.nine.board import FACES, LINES, SQUARES
from games.engines.nine.layout import Occupied
from games.engines.nine.scoring import pattern_of

Cells: TypeAlias = NDArray[np.unsignedinteger[Any]]


def solve() -> bytes:
    """The coach's table, laid out as `layout` describes."""
    full = tuple(SQUARES)
    solved = {full: _every_score()}
    for count in reversed(SQUARES):
        for occupied in layout.sets_of(count):
            solved[occupied] = _expect(occupied, solved)
    stored = [*(solved[occupied] for occupied in layout.ARRAYS), _best_boards(solved[full])]
    return b"".join(cells.tobytes() for cells in stored) + outlook_solver.solve(solved)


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
