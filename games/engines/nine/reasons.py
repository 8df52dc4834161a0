"""Finds a plain fact about a position that favours the best square over the one played.

The table knows how much better a square is, but not why. This looks one die ahead along the lines
through the two squares, and offers a reason only where that short view agrees with the table.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from games.engines.nine.board import FACES, FREE, LINES_THROUGH, Board, Dice, Line, Square, with_die
from games.engines.nine.coach import Move
from games.engines.nine.scoring import MAJOR_PATTERNS, Pattern, pattern_of, wanted_faces


class Kind(Enum):
    COMPLETES = auto()
    """The better square fills `line`, making `pattern`."""
    SETS_UP = auto()
    """The better square leaves `line` one die short, and wanting `faces`."""
    SPOILS = auto()
    """The played square filled `line` for just `pattern`, when it wanted `faces`."""
    NARROWS = auto()
    """The played square left `line` one die short, and wanting only `faces`."""


@dataclass(frozen=True, slots=True)
class Reason:
    kind: Kind
    line: Line
    pattern: Pattern = Pattern.NONE
    faces: Dice = ()


_NOTICEABLE = 1.0
"""A line whose promise moves by fewer points than this explains nothing."""


def better_square(move: Move) -> Square:
    """The best square to talk about: one with a simple reason, if any has."""
    return max(move.best_squares, key=lambda square: reason_for(move, square) is not None)


def reason_for(move: Move, better: Square) -> Reason | None:
    """The weightiest simple reason to prefer `better`, or None where there is none."""
    if not move.loss or _gain(move, better) <= _gain(move, move.square):
        return None
    weight, reason = max(_candidates(move, better), key=lambda each: each[0], default=(0, None))
    return reason if weight >= _NOTICEABLE else None


def _candidates(move: Move, better: Square) -> Iterator[tuple[float, Reason]]:
    for line in LINES_THROUGH[better]:
        if move.square not in line.squares:
            dice = _placed(line, with_die(move.board, better, move.die))
            weight = _change(move, better, line)
            if len(dice) == 3 and (pattern := pattern_of(dice)):
                yield weight, Reason(Kind.COMPLETES, line, pattern)
            elif len(dice) == 2:
                yield weight, Reason(Kind.SETS_UP, line, faces=wanted_faces(dice))

    for line in LINES_THROUGH[move.square]:
        if better not in line.squares:
            dice = _placed(line, with_die(move.board, move.square, move.die))
            weight = -_change(move, move.square, line)
            if len(dice) == 3 and (pattern := pattern_of(dice)) not in MAJOR_PATTERNS:
                faces = wanted_faces(_placed(line, move.board))
                yield weight, Reason(Kind.SPOILS, line, pattern, faces)
            elif len(dice) == 2:
                yield weight, Reason(Kind.NARROWS, line, faces=wanted_faces(dice))


def _placed(line: Line, board: Board) -> Dice:
    return tuple(die for die in line.dice(board) if die != FREE)


@cache
def _promise(dice: Dice) -> float:
    """A line's mean points if the rest of it were filled at random."""
    if len(dice) == 3:
        return pattern_of(dice)
    return sum(_promise((*dice, face)) for face in FACES) / len(FACES)


def _change(move: Move, square: Square, line: Line) -> float:
    after = with_die(move.board, square, move.die)
    return _promise(_placed(line, after)) - _promise(_placed(line, move.board))


def _gain(move: Move, square: Square) -> float:
    return sum(_change(move, square, line) for line in LINES_THROUGH[square])
