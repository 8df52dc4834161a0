"""Compares two squares for one die, line by line. It needs only the board, and no outlook."""

from dataclasses import dataclass
from enum import Enum, auto

from games.engines.nine import thumb
from games.engines.nine.board import LINES_THROUGH, Board, Dice, Die, Line, Square
from games.engines.nine.scoring import MAJOR_PATTERNS, pattern_of


class Effect(Enum):
    """What the better square does for a line, and the played square does not."""

    FINISHES = auto()
    """It fills the line with a triple, a run or a ten."""
    GIVES_UP = auto()
    """It fills the line with less."""
    PAIRS = auto()
    """It adds the die to an equal one."""
    JOINS = auto()
    """It adds the die to a different one."""
    STARTS = auto()
    """It puts the die in an empty line."""
    WAITS = auto()
    """It leaves open a line that the played square fills with a triple, a run or a ten."""
    KEEPS_OPEN = auto()
    """It leaves open a line that the played square fills with less."""
    KEEPS_APART = auto()
    """It keeps the die out of a line that has one die."""
    KEEPS_EMPTY = auto()
    """It keeps the die out of an empty line."""


@dataclass(frozen=True, slots=True)
class Difference:
    line: Line
    held: Dice
    """The dice that the line had before the move."""
    effect: Effect
    estimate: int
    """What the line gains from the better square, by the rule of thumb."""


def differences(board: Board, die: Die, played: Square, better: Square) -> list[Difference]:
    """The lines through either square. Two that hold the same dice cancel, and are left out."""
    own = [line for line in LINES_THROUGH[better] if played not in line.squares]
    rivals = []
    for line in (line for line in LINES_THROUGH[played] if better not in line.squares):
        held = sorted(line.held(board))
        if twin := next((each for each in own if sorted(each.held(board)) == held), None):
            own.remove(twin)
        else:
            rivals.append(line)
    return [_difference(line, line.held(board), die, line in own) for line in own + rivals]


def points_made(board: Board, die: Die, square: Square) -> int:
    """The points of the triples, runs and tens that the die makes on this square."""
    held = (line.held(board) for line in LINES_THROUGH[square])
    made = (pattern_of((*two, die)) for two in held if len(two) == 2)
    return sum(pattern for pattern in made if pattern in MAJOR_PATTERNS)


def _difference(line: Line, held: Dice, die: Die, is_through_better: bool) -> Difference:
    change = thumb.value((*held, die)) - thumb.value(held)
    if not held:
        effects = Effect.STARTS, Effect.KEEPS_EMPTY
    elif len(held) == 1:
        effects = Effect.PAIRS if held == (die,) else Effect.JOINS, Effect.KEEPS_APART
    elif pattern_of((*held, die)) in MAJOR_PATTERNS:
        effects = Effect.FINISHES, Effect.WAITS
    else:
        effects = Effect.GIVES_UP, Effect.KEEPS_OPEN
    if is_through_better:
        return Difference(line, held, effects[0], change)
    return Difference(line, held, effects[1], -change)
