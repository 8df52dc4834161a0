"""A board's outlook: the chance that each line ends as each pattern, under perfect play.

A die with several best squares goes to each of them equally often. A line's worth is the points so
expected, and the eight worths add up to E(board).
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from games.engines.nine import layout
from games.engines.nine.board import FACES, FREE, LINES, Board, Dice, with_die
from games.engines.nine.expectation import Table
from games.engines.nine.scoring import Pattern, endings

_Spread: TypeAlias = dict[Board, float]
"""Boards, each with its chance."""


@dataclass(frozen=True, slots=True)
class Outlook:
    board: Board
    chances: tuple[dict[Pattern, float], ...]
    """Each line's chance of ending as each pattern, in the order of `LINES`."""

    @property
    def worths(self) -> list[float]:
        return [sum(each * chance for each, chance in line.items()) for line in self.chances]


def outlook(table: Table, board: Board) -> Outlook:
    is_stored = len(board) - board.count(FREE) <= layout.MOST_WITH_OUTLOOK
    return Outlook(board, table.chances(board) if is_stored else played_out(table, board))


@lru_cache(maxsize=64)  # A result and then its review ask about the same boards.
def played_out(table: Table, board: Board) -> tuple[dict[Pattern, float], ...]:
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


def _after_a_die(table: Table, spread: _Spread) -> _Spread:
    after: _Spread = defaultdict(float)
    for board, chance in spread.items():
        for face in FACES:
            options = table.options(board, face)
            top = max(options.values())
            best = [square for square, worth in options.items() if worth == top]
            for square in best:
                after[with_die(board, square, face)] += chance / len(FACES) / len(best)
    return after
