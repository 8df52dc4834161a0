"""The board, its symmetries and what its lines score. Squares run row by row from the top left."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import TypeAlias

from games.i18n import capitalized, gettext, gettext_noop

Die: TypeAlias = int
Square: TypeAlias = int
Dice: TypeAlias = tuple[Die, ...]
Board: TypeAlias = tuple[Die, ...]
"""The face on each of the nine squares, or FREE."""

FREE = 0
FACES = range(1, 7)
SQUARES = range(9)
CENTRE: Square = 4
EMPTY: Board = (FREE,) * 9

SQUARE_NAMES = (
    gettext_noop("top left"),
    gettext_noop("top middle"),
    gettext_noop("top right"),
    gettext_noop("middle left"),
    gettext_noop("centre"),
    gettext_noop("middle right"),
    gettext_noop("bottom left"),
    gettext_noop("bottom middle"),
    gettext_noop("bottom right"),
)

SYMMETRIES = (
    (0, 1, 2, 3, 4, 5, 6, 7, 8),
    (2, 5, 8, 1, 4, 7, 0, 3, 6),
    (8, 7, 6, 5, 4, 3, 2, 1, 0),
    (6, 3, 0, 7, 4, 1, 8, 5, 2),
    (2, 1, 0, 5, 4, 3, 8, 7, 6),
    (8, 5, 2, 7, 4, 1, 6, 3, 0),
    (6, 7, 8, 3, 4, 5, 0, 1, 2),
    (0, 3, 6, 1, 4, 7, 2, 5, 8),
)
"""Where each square goes under the four turns and their mirror images."""


def square_name(square: Square) -> str:
    return gettext(SQUARE_NAMES[square])


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    squares: tuple[Square, Square, Square]

    @property
    def label(self) -> str:
        """The line's name in the player's language, with a capital."""
        return capitalized(gettext(self.name))

    def dice(self, board: Board) -> Dice:
        first, second, third = self.squares
        return board[first], board[second], board[third]

    def held(self, board: Board) -> Dice:
        """The dice in this line, without its free squares."""
        return tuple(filter(None, self.dice(board)))


LINES = (
    Line(gettext_noop("top row"), (0, 1, 2)),
    Line(gettext_noop("middle row"), (3, 4, 5)),
    Line(gettext_noop("bottom row"), (6, 7, 8)),
    Line(gettext_noop("left column"), (0, 3, 6)),
    Line(gettext_noop("middle column"), (1, 4, 7)),
    Line(gettext_noop("right column"), (2, 5, 8)),
    Line(gettext_noop("falling diagonal"), (0, 4, 8)),
    Line(gettext_noop("rising diagonal"), (2, 4, 6)),
)
LINES_THROUGH = tuple(tuple(line for line in LINES if s in line.squares) for s in SQUARES)


def free_squares(board: Board) -> list[Square]:
    return [square for square in SQUARES if board[square] == FREE]


def with_die(board: Board, square: Square, die: Die) -> Board:
    return (*board[:square], die, *board[square + 1 :])


class Pattern(IntEnum):
    """What three dice make. A member's value is its points, so a higher pattern compares higher."""

    TRIPLE = 25
    RUN = 15
    TEN = 10
    PAIR = 3
    NONE = 0

    @property
    def word(self) -> str:
        """The pattern's name in English, which is also its CSS class."""
        return self.name.lower()

    @property
    def label(self) -> str:
        """The pattern's name in the player's language."""
        return gettext(_LABELS[self])


_LABELS = {
    Pattern.TRIPLE: gettext_noop("triple"),
    Pattern.RUN: gettext_noop("run"),
    Pattern.TEN: gettext_noop("ten"),
    Pattern.PAIR: gettext_noop("pair"),
    Pattern.NONE: gettext_noop("none"),
}


MAJOR_PATTERNS = (Pattern.TRIPLE, Pattern.RUN, Pattern.TEN)
"""The patterns worth aiming for. They colour the share text, and the coach talks about them."""


@cache
def pattern_of(dice: Dice) -> Pattern:
    """The highest pattern that three dice match. An unfinished line matches none."""
    low, middle, high = sorted(dice)
    if low == FREE:
        return Pattern.NONE
    if low == high:
        return Pattern.TRIPLE
    if (low + 1, low + 2) == (middle, high):
        return Pattern.RUN
    if low + middle + high == 10:
        return Pattern.TEN
    if middle in (low, high):
        return Pattern.PAIR
    return Pattern.NONE


@cache
def endings(dice: Dice) -> tuple[Pattern, ...]:
    """What a line with at most one free square makes, for each face of the last die."""
    return tuple(pattern_of(tuple(die or face for die in dice)) for face in FACES)


def score(board: Board) -> int:
    """The points of the lines that are full."""
    return sum(pattern_of(line.dice(board)) for line in LINES)


def patterns_on(board: Board) -> Counter[Pattern]:
    return Counter(pattern_of(line.dice(board)) for line in LINES)


@cache
def wanted_faces(two_dice: Dice) -> Dice:
    """The faces that would turn two dice into a triple, a run or a ten."""
    return tuple(face for face in FACES if pattern_of((*two_dice, face)) in MAJOR_PATTERNS)


@cache
def faces_for(prize: Pattern, two_dice: Dice) -> Dice:
    """The faces that would turn two dice into this pattern."""
    return tuple(face for face in FACES if pattern_of((*two_dice, face)) is prize)
