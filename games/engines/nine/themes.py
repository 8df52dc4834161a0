"""Names the habit behind a loss (its theme), and finds which squares tempt a player."""

from dataclasses import replace
from enum import StrEnum
from math import inf

from games.engines.nine import thumb
from games.engines.nine.board import CENTRE, EMPTY, LINES_THROUGH, Square
from games.engines.nine.coach import Choice, Move
from games.engines.nine.differences import Difference, Effect, differences, points_made
from games.engines.nine.expectation import POINT
from games.engines.nine.scoring import pattern_of, wanted_faces

_HARD_TO_FIND = 2 * POINT
_CLEAR_GAIN = {
    Effect.FINISHES: 3,  # A line that is left open may well be finished later.
    Effect.KEEPS_OPEN: 1,
    Effect.PAIRS: 1,
    Effect.JOINS: 1,
    Effect.KEEPS_APART: 1,
}
"""The least that a line must gain, by the rule of thumb, for its effect to decide the theme."""


class Theme(StrEnum):
    """The habits behind a loss. `theme_between` picks the first that fits."""

    FIRST_DIE = "first-die"
    CLOSING_LINES = "closing-lines"
    BIGGER_FINISH = "bigger-finish"
    CASHING_IN = "cashing-in"
    EQUAL_DICE = "equal-dice"
    CENTRE = "centre"
    COMPANY = "company"
    CORNERS = "corners"


def better_square(move: Move) -> Square:
    """The best square to talk about: the one whose merit is plainest to see."""
    return max(move.best_squares, key=lambda square: thumb.gain(move.board, move.die, square))


def theme_of(move: Move) -> Theme:
    return theme_between(move, move.square, better_square(move))


def theme_between(choice: Choice, played: Square, better: Square) -> Theme:
    """The habit behind choosing `played`. The line that gains most, by rule of thumb, decides."""
    board, die = choice.board, choice.die
    if board == EMPTY:
        return Theme.FIRST_DIE
    lines = differences(board, die, played, better)
    extra_points = points_made(board, die, better) - points_made(board, die, played)
    main = _main_effect([each for each in lines if each.prizes])
    if main is Effect.FINISHES or (not main and extra_points > 0):
        return Theme.BIGGER_FINISH
    if main is Effect.KEEPS_OPEN:
        return Theme.CLOSING_LINES
    if extra_points < 0:
        return Theme.CASHING_IN
    if main is Effect.PAIRS:
        return Theme.EQUAL_DICE
    if main or (lines and len(LINES_THROUGH[played]) == len(LINES_THROUGH[better])):
        return Theme.COMPANY
    return Theme.CENTRE if CENTRE in (played, better) else Theme.CORNERS


def _main_effect(lines: list[Difference]) -> Effect | None:
    """The effect on the line that gains most, or None if no line clearly gains."""
    clear = [each for each in lines if each.estimate >= _CLEAR_GAIN.get(each.effect, inf)]
    if any(each.effect is Effect.FINISHES for each in clear):
        # Points that were there to take matter more to a player than which dice share a line.
        clear = [each for each in clear if each.effect not in (Effect.JOINS, Effect.KEEPS_APART)]
    ranked = sorted(clear, key=lambda each: _CLEAR_GAIN[each.effect] - each.estimate)
    return ranked[0].effect if ranked else None


def obvious_square(choice: Choice) -> Square:
    """Where most people would go: for ten points or more at once, or else by the rule of thumb."""
    points = {square: points_made(choice.board, choice.die, square) for square in choice.options}
    richest = max(points, key=points.__getitem__)
    return richest if points[richest] else thumb.chosen(choice.board, choice.die)


def trap_avoided(move: Move) -> Move | None:
    """If a best move was hard to find, the obvious move, which would have lost 2 or more points."""
    if move.loss:
        return None
    obvious = replace(move, square=obvious_square(move))
    return obvious if obvious.loss >= _HARD_TO_FIND else None


def is_tempting(choice: Choice, square: Square) -> bool:
    """Whether a square is the centre, scores, pairs equal dice, or leaves three useful faces."""
    after = [(*line.held(choice.board), choice.die) for line in LINES_THROUGH[square]]
    scores = any(pattern_of(dice) for dice in after if len(dice) == 3)
    promises = any(len(wanted_faces(dice)) >= 3 for dice in after if len(dice) == 2)
    return square == CENTRE or scores or promises or (choice.die, choice.die) in after
