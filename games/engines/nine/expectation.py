"""E(board): the final score that perfect play can expect, read from the coach's table."""

from fractions import Fraction
from itertools import combinations
from operator import mul
from typing import Literal, TypeAlias

from games.engines.nine import layout
from games.engines.nine.board import (
    FACES,
    FREE,
    SQUARES,
    Board,
    Dice,
    Die,
    Square,
    free_squares,
    with_die,
)
from games.engines.nine.scoring import score

Worth: TypeAlias = int
"""Points, in units of 1/6^9. Every expectation is a whole number of these, so ties are exact."""

POINT: Worth = 6**9

_CELL_FORMATS: dict[int, Literal["B", "H", "I"]] = {1: "B", 2: "H", 4: "I"}


def exact(worth: Worth) -> Fraction:
    return Fraction(worth, POINT)


class Table:
    """Look-ups in the bytes that `solver.solve` made. It copies none of them."""

    def __init__(self, data: memoryview) -> None:
        def cells(array: layout.Array) -> memoryview:
            return data[array.offset : array.end].cast(_CELL_FORMATS[array.cell_size])

        self._lookups: dict[tuple[bool, ...], tuple[memoryview, list[int], int, int]] = {}
        counts = range(layout.MOST_STORED + 1)
        for occupied in (each for count in counts for each in combinations(SQUARES, count)):
            shared, axes = layout.canonical(occupied)
            strides = [0] * len(SQUARES)
            for square, axis in zip(occupied, axes, strict=True):
                strides[square] = 6 ** (len(occupied) - 1 - axis)
            self._lookups[tuple(map(bool, strides))] = (
                cells(layout.ARRAYS[shared]),
                strides,
                sum(strides),  # Faces count from 1 and indices from 0.
                6 ** len(occupied),
            )

        boards = (
            tuple(index // 6**power % 6 + 1 for power in reversed(SQUARES))
            for index in cells(layout.BEST_BOARDS)
        )
        self._best_boards = {tuple(sorted(board)): board for board in boards}

    def worth(self, board: Board) -> Worth:
        """E(board), before the next die is seen."""
        if FREE not in board:
            return score(board) * POINT
        if board.count(FREE) == 1:
            last = board.index(FREE)
            return sum(score(with_die(board, last, face)) for face in FACES) * POINT // len(FACES)
        cells, strides, origin, scale = self._lookups[tuple(map(bool, board))]
        cell: int = cells[sum(map(mul, board, strides)) - origin]
        return cell * scale

    def options(self, board: Board, die: Die) -> dict[Square, Worth]:
        """What each free square is worth to this die, in the order of the squares."""
        return {square: self.worth(with_die(board, square, die)) for square in free_squares(board)}

    def best_board(self, dice: Dice) -> Board:
        """An arrangement of nine dice that no other beats."""
        return self._best_boards[tuple(sorted(dice))]
