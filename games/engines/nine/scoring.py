"""What a line and a board are worth."""

from collections import Counter
from enum import IntEnum
from functools import cache

from games.engines.nine.board import FACES, FREE, LINES, Board, Dice
from games.i18n import gettext, gettext_noop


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


def wanted_faces(two_dice: Dice) -> Dice:
    """The faces that would turn two dice into a triple, a run or a ten."""
    return tuple(face for face in FACES if pattern_of((*two_dice, face)) in MAJOR_PATTERNS)


def faces_for(prize: Pattern, two_dice: Dice) -> Dice:
    """The faces that would turn two dice into this pattern."""
    return tuple(face for face in FACES if pattern_of((*two_dice, face)) is prize)
