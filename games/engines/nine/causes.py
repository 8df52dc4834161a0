"""Finds the main cause of a loss. Each `Cause` has one sentence, in `games.nine.reasons`."""

from dataclasses import dataclass
from enum import Enum, auto

from games.engines.nine import thumb
from games.engines.nine.board import (
    CENTRE,
    FACES,
    LINES,
    LINES_THROUGH,
    Board,
    Dice,
    Die,
    Line,
    Square,
    with_die,
)
from games.engines.nine.coach import Choice
from games.engines.nine.differences import Difference, Effect, differences, points_made
from games.engines.nine.expectation import Table
from games.engines.nine.outlook import Outlook, outlook
from games.engines.nine.scoring import MAJOR_PATTERNS, Pattern, pattern_of
from games.engines.nine.themes import Theme, theme_between

_LEAST_GAIN = 0.2
"""A line that gains fewer points than this explains nothing."""
_AWKWARD = (1, 6)
"""The faces that fit only one run."""
_EDGES = {1, 3, 5, 7}


class Cause(Enum):
    """The closed list of causes, grouped by theme. The last group serves `_ABOUT_PLACES`."""

    FINISH_TRIPLE = auto()
    FINISH_RUN = auto()
    FINISH_TEN = auto()
    FINISH_THIS_FIRST = auto()

    KEEP_OPEN_FOR_TRIPLE = auto()
    KEEP_OPEN_FOR_RUN = auto()
    KEEP_OPEN_FOR_TEN = auto()

    TEN_TOOK_TRIPLE = auto()
    TEN_TOOK_RUN = auto()
    PAIR_UP_FIRST = auto()
    JOIN_FIRST = auto()

    PAIR_UP = auto()

    JOIN_FOR_RUN = auto()
    JOIN_FOR_TEN = auto()
    STOPS_A_TRIPLE = auto()
    STOPS_A_RUN = auto()
    STOPS_A_TEN = auto()
    KEEP_EMPTY = auto()
    START_A_LINE = auto()

    MORE_LINES_FOR_RUN = auto()
    MORE_LINES_FOR_TEN = auto()
    FEWER_LINES_FOR_TRIPLE = auto()
    FEWER_LINES_FOR_RUN = auto()
    AWKWARD_IN_CENTRE = auto()
    AWKWARD_ON_EDGE = auto()
    GOOD_IN_CENTRE = auto()
    GOOD_IN_CORNER = auto()
    SAVE_CENTRE = auto()
    SAVE_SQUARE = auto()
    GAP_IN_CENTRE = auto()
    GAP_ON_EDGE = auto()

    NONE = auto()
    """Many lines each gain a little, and no one of them is the cause."""


_MORE_LINES = {Pattern.RUN: Cause.MORE_LINES_FOR_RUN, Pattern.TEN: Cause.MORE_LINES_FOR_TEN}
_FEWER_LINES = {
    Pattern.TRIPLE: Cause.FEWER_LINES_FOR_TRIPLE,
    Pattern.RUN: Cause.FEWER_LINES_FOR_RUN,
}
_LINE_CAUSES: dict[tuple[Theme, Effect], dict[Pattern, Cause]] = {
    (Theme.BIGGER_FINISH, Effect.FINISHES): {
        Pattern.TRIPLE: Cause.FINISH_TRIPLE,
        Pattern.RUN: Cause.FINISH_RUN,
        Pattern.TEN: Cause.FINISH_TEN,
    },
    (Theme.CLOSING_LINES, Effect.KEEPS_OPEN): {
        Pattern.TRIPLE: Cause.KEEP_OPEN_FOR_TRIPLE,
        Pattern.RUN: Cause.KEEP_OPEN_FOR_RUN,
        Pattern.TEN: Cause.KEEP_OPEN_FOR_TEN,
    },
    (Theme.CASHING_IN, Effect.WAITS): {
        Pattern.TRIPLE: Cause.TEN_TOOK_TRIPLE,
        Pattern.RUN: Cause.TEN_TOOK_RUN,
    },
    (Theme.CASHING_IN, Effect.PAIRS): {Pattern.TRIPLE: Cause.PAIR_UP_FIRST},
    (Theme.CASHING_IN, Effect.JOINS): {Pattern.RUN: Cause.JOIN_FIRST},
    (Theme.EQUAL_DICE, Effect.PAIRS): {Pattern.TRIPLE: Cause.PAIR_UP},
    (Theme.COMPANY, Effect.JOINS): {
        Pattern.RUN: Cause.JOIN_FOR_RUN,
        Pattern.TEN: Cause.JOIN_FOR_TEN,
    },
    (Theme.COMPANY, Effect.KEEPS_APART): {
        Pattern.TRIPLE: Cause.STOPS_A_TRIPLE,
        Pattern.RUN: Cause.STOPS_A_RUN,
        Pattern.TEN: Cause.STOPS_A_TEN,
    },
    (Theme.COMPANY, Effect.KEEPS_EMPTY): {Pattern.RUN: Cause.KEEP_EMPTY},
    (Theme.COMPANY, Effect.STARTS): {Pattern.RUN: Cause.START_A_LINE},
    (Theme.CENTRE, Effect.JOINS): _MORE_LINES,
    (Theme.CENTRE, Effect.KEEPS_APART): _FEWER_LINES,
    (Theme.CORNERS, Effect.JOINS): _MORE_LINES,
    (Theme.CORNERS, Effect.KEEPS_APART): _FEWER_LINES,
}
"""The causes that agree with each theme: by the effect on a line, and the pattern that gains."""
_ABOUT_PLACES = (Theme.FIRST_DIE, Theme.CENTRE, Theme.CORNERS)


@dataclass(frozen=True, slots=True)
class Reason:
    cause: Cause
    die: Die
    faces: Dice = ()
    """The faces that the better square waits for."""
    line: Line | None = None
    """The line that the reason is about. None if it is about the squares' places on the board."""
    held: Dice = ()
    """The dice that the line had before the move."""
    prize: Pattern = Pattern.NONE
    """The pattern that the better square makes more likely in the line."""


@dataclass(frozen=True, slots=True)
class Option:
    """A square for the die, and the outlook of the board once the die is on it."""

    square: Square
    outlook: Outlook

    @property
    def line_count(self) -> int:
        return len(LINES_THROUGH[self.square])

    def worth(self, line: Line) -> float:
        """The points to expect from one line."""
        return sum(each * chance for each, chance in self._chances(line).items())

    def _chances(self, line: Line) -> dict[Pattern, float]:
        return self.outlook.chances[LINES.index(line)]

    def chance(self, line: Line, pattern: Pattern) -> float:
        return self._chances(line)[pattern]


def option(table: Table, choice: Choice, square: Square) -> Option:
    return Option(square, outlook(table, with_die(choice.board, square, choice.die)))


def gains(played: Option, better: Option) -> dict[Line, float]:
    """The points that each line gains from the better square. They add up to the loss."""
    worths = zip(LINES, played.outlook.worths, better.outlook.worths, strict=True)
    return {line: high - low for line, low, high in worths}


def reason_for(choice: Choice, played: Option, better: Option) -> Reason:
    """Of the true reasons that agree with the move's theme, the one that explains most points."""
    theme, gain = theme_between(choice, played.square, better.square), gains(played, better)
    found = [(_LEAST_GAIN, Reason(Cause.NONE, choice.die))]
    for each in differences(choice.board, choice.die, played.square, better.square):
        if reason := _about_a_line(choice, theme, each, played, better):
            found.append((gain[each.line], reason))
    if theme in _ABOUT_PLACES and (reason := _about_places(choice.die, played, better)):
        # A line is the better reason only if it explains more than half of the loss.
        found.append((sum(gain.values()) / 2, reason))
    return max(found, key=lambda each: each[0])[1]


def _about_a_line(
    choice: Choice, theme: Theme, difference: Difference, played: Option, better: Option
) -> Reason | None:
    line, held, effect, die = difference.line, difference.held, difference.effect, choice.die
    if theme in _ABOUT_PLACES:
        more, fewer = (better, played) if effect is Effect.JOINS else (played, better)
        if more.line_count <= fewer.line_count:
            return None

    def swing(pattern: Pattern) -> float:
        return pattern * (better.chance(line, pattern) - played.chance(line, pattern))

    causes = _LINE_CAUSES.get((theme, effect), {})
    fitting = [each for each in causes if swing(each) > 0 and _fits(difference, die, each)]
    if not fitting:
        return None
    prize = max(fitting, key=swing)
    cause = causes[prize]
    if effect is Effect.FINISHES and not _makes_more(choice, better, played):
        if not _leaves_the_easier_line(line, played, better):
            return None
        cause = Cause.FINISH_THIS_FIRST
    return Reason(cause, die, _faces_for(prize, (*held, die)[:2]), line, held, prize)


def _fits(difference: Difference, die: Die, prize: Pattern) -> bool:
    """Whether the line and the die are such as the effect's sentences say."""
    if difference.effect is Effect.KEEPS_APART:
        return not _faces_for(prize, (*difference.held, die))
    if not difference.held:
        return (die in _AWKWARD) == (difference.effect is Effect.KEEPS_EMPTY)
    return True


def _faces_for(prize: Pattern, dice: Dice) -> Dice:
    return tuple(face for face in FACES if len(dice) == 2 and pattern_of((*dice, face)) is prize)


def _makes_more(choice: Choice, own: Option, rival: Option) -> bool:
    board, die = choice.board, choice.die
    return points_made(board, die, own.square) > points_made(board, die, rival.square)


def _leaves_the_easier_line(finished: Line, played: Option, better: Option) -> bool:
    """Whether a line that `played` scores in is worth more left open than `finished` would be."""
    left = (
        line
        for line in LINES_THROUGH[played.square]
        if better.square not in line.squares
        and pattern_of(line.dice(played.outlook.board)) in MAJOR_PATTERNS
    )
    return any(better.worth(line) > played.worth(finished) for line in left)


def _about_places(die: Die, played: Option, better: Option) -> Reason | None:
    if better.line_count < played.line_count and die in _AWKWARD:
        is_centre = played.square == CENTRE
        return Reason(Cause.AWKWARD_IN_CENTRE if is_centre else Cause.AWKWARD_ON_EDGE, die)
    own, rivals = _gaps(better.outlook.board), _gaps(played.outlook.board)
    if CENTRE in rivals - own and better.square != CENTRE:
        return Reason(Cause.GAP_IN_CENTRE, die)
    if better.line_count > played.line_count and die not in _AWKWARD:
        is_centre = better.square == CENTRE
        return Reason(Cause.GOOD_IN_CENTRE if is_centre else Cause.GOOD_IN_CORNER, die)
    if rivals and own & _EDGES and not rivals & _EDGES:
        return Reason(Cause.GAP_ON_EDGE, die)
    fits = {face: thumb.gain(better.outlook.board, face, played.square) for face in FACES}
    face = max(fits, key=fits.__getitem__)
    if fits[face] > max(0, fits[die]):
        cause = Cause.SAVE_CENTRE if played.square == CENTRE else Cause.SAVE_SQUARE
        return Reason(cause, die, (face,))
    return None


def _gaps(board: Board) -> set[Square]:
    """The free square of each line that has two dice."""
    waiting = (line for line in LINES if len(line.held(board)) == 2)
    return {square for line in waiting for square in line.squares if not board[square]}
