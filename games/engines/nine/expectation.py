"""E(board): the final score that perfect play can expect, read from the coach's table."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter, mul
from typing import Literal, TypeAlias

from games.engines.nine import layout
from games.engines.nine.board import (
    FACES,
    FREE,
    LINES,
    SQUARES,
    Board,
    Dice,
    Die,
    Pattern,
    Square,
    endings,
    free_squares,
    score,
    with_die,
)

Worth: TypeAlias = int
"""Points, in units of 1/6^9. Every expectation is a whole number of these, so ties are exact."""

POINT: Worth = 6**9

_CELL_FORMATS: dict[int, Literal["B", "H", "I"]] = {1: "B", 2: "H", 4: "I"}


_LINE_DICE = [itemgetter(*line.squares) for line in LINES]

_Spread: TypeAlias = dict[Board, float]
"""Boards, each with its chance."""


@cache
def _total_of_endings(dice: Dice) -> int:
    return sum(endings(dice))


def exact(worth: Worth) -> Fraction:
    return Fraction(worth, POINT)


class CoachTable:
    """Reads values from the bytes that `solver.solve` made, without copying them."""

    def __init__(self, data: memoryview) -> None:
        def cells(array: layout.Array) -> memoryview:
            return data[array.offset : array.end].cast(_CELL_FORMATS[array.cell_size])

        self._data = data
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
        """E(board): the final score to expect, before the next die is seen."""
        if FREE not in board:
            return score(board) * POINT
        if board.count(FREE) == 1:
            return (
                sum([_total_of_endings(dice(board)) for dice in _LINE_DICE]) * POINT // len(FACES)
            )
        cells, strides, origin, scale = self._lookups[tuple(map(bool, board))]
        cell: int = cells[sum(map(mul, board, strides)) - origin]
        return cell * scale

    def options(self, board: Board, die: Die) -> dict[Square, Worth]:
        """What each free square is worth to this die, in the order of the squares."""
        return {square: self.worth(with_die(board, square, die)) for square in free_squares(board)}

    def chances(self, board: Board) -> tuple[dict[Pattern, float], ...]:
        """The stored outlook of an early board. `outlook.outlook` works for any board."""
        occupied = tuple(square for square in SQUARES if board[square])
        shared, axes, line_there = layout.counterpart(occupied)
        places = zip(occupied, axes, strict=True)
        index = sum((board[square] - 1) * 6 ** (len(axes) - 1 - axis) for square, axis in places)
        array, size = layout.OUTLOOKS[shared], len(layout.STORED_PATTERNS)
        floats = self._data[array.offset : array.end].cast("f")[index * layout.OUTLOOK_FLOATS :]
        lines = (floats[line * size : (line + 1) * size].tolist() for line in line_there)
        return tuple(
            dict(zip(Pattern, [*scoring, max(0, 1 - sum(scoring))], strict=True))
            for scoring in lines
        )

    def best_board(self, dice: Dice) -> Board:
        """An arrangement of nine dice that no other beats."""
        return self._best_boards[tuple(sorted(dice))]


@dataclass(frozen=True, slots=True)
class Outlook:
    """How each line will end under perfect play. The eight lines' worths add up to E(board).

    A die with several best squares goes to each of them equally often.
    """

    board: Board
    chances: tuple[dict[Pattern, float], ...]
    """Each line's chance of ending as each pattern, in the order of `LINES`."""

    @property
    def worths(self) -> list[float]:
        return [sum(each * chance for each, chance in line.items()) for line in self.chances]


def outlook(table: CoachTable, board: Board) -> Outlook:
    is_stored = len(board) - board.count(FREE) <= layout.MOST_WITH_OUTLOOK
    return Outlook(board, table.chances(board) if is_stored else played_out(table, board))


@lru_cache(maxsize=64)  # A result and then its review ask about the same boards.
def played_out(table: CoachTable, board: Board) -> tuple[dict[Pattern, float], ...]:
    """Works out an outlook by playing out every possible die, until the last has no choice."""
    spread = {board: 1.0}
    for _ in range(board.count(FREE) - 1):
        spread = _after_a_die(table, spread)

    chances = []
    for line in LINES:
        held: dict[Dice, float] = defaultdict(float)
        for each, chance in spread.items():
            held[line.dice(each)] += chance
        ends = dict.fromkeys(Pattern, 0.0)
        for dice, chance in held.items():
            for pattern in endings(dice):
                ends[pattern] += chance / len(FACES)
        chances.append(ends)
    return tuple(chances)


def _after_a_die(table: CoachTable, spread: _Spread) -> _Spread:
    after: _Spread = defaultdict(float)
    for board, chance in spread.items():
        for face in FACES:
            options = table.options(board, face)
            top = max(options.values())
            best = [square for square, worth in options.items() if worth == top]
            for square in best:
                after[with_die(board, square, face)] += chance / len(FACES) / len(best)
    return after
