"""The first release's reasons for a move. They look one die ahead, and may find none."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from games._compat.english import listed
from games.engines.nine.board import FACES, LINES_THROUGH, Dice, Line, Square, with_die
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
            dice = line.held(with_die(move.board, better, move.die))
            weight = _change(move, better, line)
            if len(dice) == 3 and (pattern := pattern_of(dice)):
                yield weight, Reason(Kind.COMPLETES, line, pattern)
            elif len(dice) == 2:
                yield weight, Reason(Kind.SETS_UP, line, faces=wanted_faces(dice))

    for line in LINES_THROUGH[move.square]:
        if better not in line.squares:
            dice = line.held(with_die(move.board, move.square, move.die))
            weight = -_change(move, move.square, line)
            if len(dice) == 3 and (pattern := pattern_of(dice)) not in MAJOR_PATTERNS:
                faces = wanted_faces(line.held(move.board))
                yield weight, Reason(Kind.SPOILS, line, pattern, faces)
            elif len(dice) == 2:
                yield weight, Reason(Kind.NARROWS, line, faces=wanted_faces(dice))


@cache
def _promise(dice: Dice) -> float:
    """A line's mean points if the rest of it were filled at random."""
    if len(dice) == 3:
        return pattern_of(dice)
    return sum(_promise((*dice, face)) for face in FACES) / len(FACES)


def _change(move: Move, square: Square, line: Line) -> float:
    after = with_die(move.board, square, move.die)
    return _promise(line.held(after)) - _promise(line.held(move.board))


def _gain(move: Move, square: Square) -> float:
    return sum(_change(move, square, line) for line in LINES_THROUGH[square])


def why(move: Move) -> str:
    """Why `better_square` was better. Empty where there is no simple reason."""
    reason = reason_for(move, better_square(move))
    return _spell_out(reason) if reason else ""


def _spell_out(reason: Reason) -> str:
    line = reason.line.name
    if reason.kind is Kind.COMPLETES:
        return f"There it completes a {reason.pattern.word} in the {line}."
    faces = listed(reason.faces, "or")
    if reason.kind is Kind.SETS_UP:
        return f"There it sets up the {line}, where a {faces} would then score 10 or more."
    if reason.kind is Kind.SPOILS:
        got = "just a pair" if reason.pattern else "nothing"
        return f"The {line} wanted a {faces} to score 10 or more. Your move closed it for {got}."
    return f"Your move left the {line} needing a {faces} to score 10 or more."
