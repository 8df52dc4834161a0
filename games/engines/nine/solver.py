"""Solves Snug Nine outright, from every full board back to the empty one."""

from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engines.nine import layout
from games.engines.nine.board import FACES, LINES, SQUARES, Square, pattern_of
from games.engines.nine.layout import Occupied

Cells: TypeAlias = NDArray[np.unsignedinteger[Any]]

Chances: TypeAlias = NDArray[np.float32]
"""One line's chances: an axis of patterns, then an axis for each occupied square.

An axis has length 1 where that square's face makes no difference.
"""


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


def _solve_outlooks(worths: dict[Occupied, NDArray[Any]]) -> bytes:
    """The bytes of the stored outlooks. `worths` holds E for every set of squares with an array."""
    solved = {tuple(SQUARES): _of_full_boards()}
    stored = {}
    for count in reversed(SQUARES):
        solved = {each: _step_back(each, worths, solved) for each in layout.sets_of(count)}
        stored.update({each: solved[each] for each in solved if each in layout.OUTLOOKS})
    return b"".join(_by_board(stored[each], len(each)) for each in layout.OUTLOOKS)


def _of_full_boards() -> list[Chances]:
    patterns = np.array([pattern_of(dice) for dice in product(FACES, repeat=3)])
    is_each = np.array([patterns == each for each in layout.STORED_PATTERNS], np.float32)
    return [
        is_each.reshape(-1, *(6 if s in line.squares else 1 for s in SQUARES)) for line in LINES
    ]


def _step_back(
    occupied: Occupied, worths: dict[Occupied, NDArray[Any]], solved: dict[Occupied, list[Chances]]
) -> list[Chances]:
    shares = _shares(occupied, worths)
    lines = []
    for index, line in enumerate(LINES):
        parts = []
        for square, share in shares.items():
            shared, axes, line_there = layout.counterpart((square, *occupied))
            after = solved[shared][line_there[index]].transpose(0, *(axis + 1 for axis in axes))
            if set(line.squares) <= set(occupied):  # The line is full, so no later die changes it.
                parts = [after[:, 0]]
                break
            parts.append(_weighted(after, share))
        lines.append(sum(parts[1:], parts[0]))
    return lines


def _shares(occupied: Occupied, worths: dict[Occupied, NDArray[Any]]) -> dict[Square, Chances]:
    """For each free square, the chance that the next die shows each face and goes there."""
    free = [square for square in SQUARES if square not in occupied]
    if len(free) == 1:
        return {free[0]: np.full((6,) + (1,) * len(occupied), 1 / 6, np.float32)}
    options = []
    for square in free:
        shared, axes = layout.canonical((square, *occupied))
        options.append(worths[shared].transpose(axes))
    is_best = np.equal(options, np.max(options, axis=0))
    each = np.float32(1 / 6) / is_best.sum(axis=0, dtype=np.float32)
    return dict(zip(free, is_best * each, strict=True))


def _weighted(after: Chances, share: Chances) -> Chances:
    """Averages a line's chances over the next die's faces, each weighted by `share`.

    For speed, the squares that do not affect `after` are flattened into one matrix axis.
    """
    after = np.broadcast_to(after, (len(after), 6, *after.shape[2:]))
    axes = range(1, share.ndim)
    heeded = [axis for axis in axes if after.shape[axis + 1] > 1]
    if share.size == 6 or len(heeded) == len(axes):
        summed: Chances = np.einsum("pf...,f...->p...", np.ascontiguousarray(after), share)
        return summed
    order = [*heeded, 0, *(axis for axis in axes if axis not in heeded)]
    small = after.reshape(len(after), 6, -1).transpose(2, 0, 1)
    product_ = small @ share.transpose(order).reshape(len(small), 6, -1)
    unfolded = product_.reshape([len(after) if axis == 0 else 6 for axis in order])
    return np.ascontiguousarray(unfolded.transpose(np.argsort(order)))


def _by_board(lines: list[Chances], count: int) -> bytes:
    whole = [np.broadcast_to(each, (len(each), *(6,) * count)) for each in lines]
    return np.moveaxis(np.array(whole), (0, 1), (-2, -1)).tobytes()
