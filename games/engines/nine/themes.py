"""Compares two squares for one die, line by line, and names the habit behind a loss: its theme."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from math import inf

from games.engines.nine import thumb
from games.engines.nine.board import (
    CENTRE,
    EMPTY,
    LINES_THROUGH,
    MAJOR_PATTERNS,
    Board,
    Dice,
    Die,
    Line,
    Pattern,
    Square,
    faces_for,
    pattern_of,
    wanted_faces,
)
from games.engines.nine.coach import Choice, Placement
from games.engines.nine.expectation import POINT

_HARD_TO_FIND = 2 * POINT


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
    prizes: tuple[Pattern, ...]
    """The patterns that the effect is good for, less any that the other square serves as well."""


def differences(board: Board, die: Die, played: Square, better: Square) -> list[Difference]:
    """The lines through just one of the two squares, less those that cancel."""
    cancelled = {line for pair in twins(board, played, better) for line in pair}
    own, rivals = (
        [line for line in _lines_of(square, without=other) if line not in cancelled]
        for square, other in ((better, played), (played, better))
    )
    found = []
    for line in own + rivals:
        held, is_own = line.held(board), line in own
        effect = _effect(held, die, is_through_better=is_own)
        change = thumb.value((*held, die)) - thumb.value(held)
        others = [each.held(board) for each in (rivals if is_own else own)]
        around = held_around(board, played if is_own else better)
        prizes = tuple(p for p in MAJOR_PATTERNS if _leads(effect, held, die, p, others, around))
        found.append(Difference(line, held, effect, change if is_own else -change, prizes))
    return found


def twins(board: Board, played: Square, better: Square) -> list[tuple[Line, Line]]:
    """The lines that cancel, as they hold the same dice: one through each square, in that order."""
    own, found = _lines_of(better, without=played), []
    for line in _lines_of(played, without=better):
        held = sorted(line.held(board))
        if twin := next((each for each in own if sorted(each.held(board)) == held), None):
            own.remove(twin)
            found.append((line, twin))
    return found


def held_around(board: Board, square: Square) -> list[Dice]:
    """The dice in each line through a square."""
    return [line.held(board) for line in LINES_THROUGH[square]]


def _lines_of(square: Square, without: Square) -> list[Line]:
    return [line for line in LINES_THROUGH[square] if without not in line.squares]


def points_made(board: Board, die: Die, square: Square) -> int:
    """The points of the triples, runs and tens that the die makes on this square."""
    made = (pattern_of((*two, die)) for two in held_around(board, square) if len(two) == 2)
    return sum(pattern for pattern in made if pattern in MAJOR_PATTERNS)


def _effect(held: Dice, die: Die, *, is_through_better: bool) -> Effect:
    if not held:
        effects = Effect.STARTS, Effect.KEEPS_EMPTY
    elif len(held) == 1:
        effects = Effect.PAIRS if held == (die,) else Effect.JOINS, Effect.KEEPS_APART
    elif pattern_of((*held, die)) in MAJOR_PATTERNS:
        effects = Effect.FINISHES, Effect.WAITS
    else:
        effects = Effect.GIVES_UP, Effect.KEEPS_OPEN
    return effects[0] if is_through_better else effects[1]


def _leads(
    effect: Effect, held: Dice, die: Die, prize: Pattern, others: list[Dice], around: list[Dice]
) -> bool:
    """Whether an effect bears on a prize in a way that the other square's lines do not.

    `around` has the dice in all of those lines, and `others` in the ones that do not cancel.
    """
    if effect is Effect.FINISHES:
        return pattern_of((*held, die)) is prize
    if effect is Effect.KEEPS_APART:
        return held not in around and not faces_for(prize, (*held, die))

    def faces(dice: Dice) -> Dice:
        """The faces that the die makes welcome beside one die, or shuts out beside two."""
        if len(dice) == len(held) == 1:
            return faces_for(prize, (*dice, die))
        is_shut = len(dice) == len(held) == 2 and pattern_of((*dice, die)) < prize
        return faces_for(prize, dice) if is_shut else ()

    is_most = len(faces(held)) > max(map(len, map(faces, others)), default=0)
    return effect is not Effect.GIVES_UP and is_most and faces(held) not in map(faces, around)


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


def better_square(move: Placement) -> Square:
    """The best square to talk about: the one whose merit is plainest to see."""
    return max(move.best_squares, key=lambda square: thumb.gain(move.board, move.die, square))


def theme_of(move: Placement) -> Theme:
    return theme_between(move, move.square, better_square(move))


def has_theme(move: Placement, theme: Theme) -> bool:
    """Whether `theme_of` gives this theme. Quick checks come first, since `theme_of` is slow."""
    if (theme is Theme.FIRST_DIE) != (move.board == EMPTY):
        return False
    if theme is Theme.CASHING_IN and not points_made(move.board, move.die, move.square):
        return False
    if theme is Theme.CORNERS and move.square == CENTRE:
        return False
    return theme_of(move) is theme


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


def trap_avoided(move: Placement) -> Placement | None:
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
