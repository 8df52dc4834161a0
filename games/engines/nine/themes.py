"""Names the habit behind a loss (its theme), and finds which squares tempt a player."""

from dataclasses import replace
from enum import StrEnum

from games.engines.nine import thumb
from games.engines.nine.board import CENTRE, EMPTY, LINES_THROUGH, Dice, Square
from games.engines.nine.coach import Choice, Move
from games.engines.nine.expectation import POINT
from games.engines.nine.scoring import Pattern, pattern_of, wanted_faces

_HARD_TO_FIND = 2 * POINT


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
    if choice.board == EMPTY:
        return Theme.FIRST_DIE
    passed_up = _cashed(choice, better) - _cashed(choice, played)
    if passed_up < Pattern.RUN and _hopes_ended(choice, played) > _hopes_ended(choice, better):
        return Theme.CLOSING_LINES
    if passed_up > 0:
        return Theme.BIGGER_FINISH
    if passed_up < 0:
        return Theme.CASHING_IN
    if _pairs(choice, better) > _pairs(choice, played):
        return Theme.EQUAL_DICE
    if CENTRE in (played, better):
        return Theme.CENTRE
    return Theme.COMPANY if _company(choice, better) > _company(choice, played) else Theme.CORNERS


def obvious_square(choice: Choice) -> Square:
    """Where most people would go: for ten points or more at once, or else by the rule of thumb."""
    richest = max(choice.options, key=lambda square: _cashed(choice, square))
    return richest if _cashed(choice, richest) else thumb.chosen(choice.board, choice.die)


def trap_avoided(move: Move) -> Move | None:
    """If a best move was hard to find, the obvious move, which would have lost 2 or more points."""
    if move.loss:
        return None
    obvious = replace(move, square=obvious_square(move))
    return obvious if obvious.loss >= _HARD_TO_FIND else None


def is_tempting(choice: Choice, square: Square) -> bool:
    """Whether a square is the centre, scores, pairs equal dice, or leaves three useful faces."""
    after = [(*dice, choice.die) for dice in _held(choice, square)]
    scores = any(pattern_of(dice) for dice in after if len(dice) == 3)
    promises = any(len(wanted_faces(dice)) >= 3 for dice in after if len(dice) == 2)
    return square == CENTRE or scores or promises or _pairs(choice, square) > 0


def _held(choice: Choice, square: Square) -> list[Dice]:
    return [line.held(choice.board) for line in LINES_THROUGH[square]]


def _filled(choice: Choice, square: Square) -> list[tuple[Dice, Pattern]]:
    return [(two, pattern_of((*two, choice.die))) for two in _held(choice, square) if len(two) == 2]


def _cashed(choice: Choice, square: Square) -> int:
    """The points of the triples, runs and tens that the die makes on this square."""
    return sum(made for _, made in _filled(choice, square) if made >= Pattern.TEN)


def _hopes_ended(choice: Choice, square: Square) -> int:
    """Counts the faces that could have scored ten or more in lines that this move spoils."""
    return sum(
        len(wanted_faces(two)) for two, made in _filled(choice, square) if made < Pattern.TEN
    )


def _pairs(choice: Choice, square: Square) -> int:
    """How many lines this square leaves with two equal dice and a free square."""
    return _held(choice, square).count((choice.die,))


def _company(choice: Choice, square: Square) -> int:
    """What this square gains, by the rule of thumb, in the lines that it gives a second die."""
    singles = (dice for dice in _held(choice, square) if len(dice) == 1)
    return sum(thumb.value((*dice, choice.die)) - thumb.value(dice) for dice in singles)
