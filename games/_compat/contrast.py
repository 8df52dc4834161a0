"""The second release's comparison of two squares, which `games.engines.nine.causes` replaces."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import product

from games.engines.nine.board import (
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
from games.engines.nine.expectation import Table
from games.engines.nine.outlook import Outlook, outlook
from games.engines.nine.scoring import MAJOR_PATTERNS, Pattern, pattern_of
from games.engines.nine.themes import Theme, theme_between

_NOTICEABLE = 1.0
"""A second line is mentioned only if the two squares differ on it by this many points."""


class Way(Enum):
    """The ways in which a square can do more for a line than the other square does."""

    MAKES = auto()
    """The square completes the line's triple, run or ten."""
    SETS_UP = auto()
    """The square gives the line its second die."""
    KEEPS_OPEN = auto()
    """The square leaves open a line that the other square fills for fewer points."""
    KEEPS_APART = auto()
    """The square avoids a line whose one die goes badly with this one."""


_THEME_WAYS = {Theme.BIGGER_FINISH: Way.MAKES, Theme.CLOSING_LINES: Way.KEEPS_OPEN}
"""For a theme, what its reason must mention, so that the two agree."""


@dataclass(frozen=True, slots=True)
class Edge:
    """One line on which a square is ahead of the other square."""

    way: Way
    index: int
    held: Dice
    """The dice that the line had before the move."""
    points: float
    prize: Pattern
    faces: Dice
    """The faces that would make `prize`, on the board where the line is one die short."""
    chance: float
    rival_chance: float

    @property
    def line(self) -> Line:
        return LINES[self.index]

    @property
    def is_ruled_out(self) -> bool:
        """Whether the other square gives the line two dice that can never make `prize`."""
        return self.way is Way.KEEPS_APART and not self.faces


@dataclass(frozen=True, slots=True)
class Side:
    square: Square
    outlook: Outlook
    lines: tuple[int, ...]
    """The indexes of the lines through this square that are not in `Contrast.twins`."""


@dataclass(frozen=True, slots=True)
class Contrast:
    board: Board
    die: Die
    played: Side
    better: Side
    gains: tuple[Edge, ...]
    """The one or two lines that best explain the loss. Empty if no line does."""
    favour: Edge | None
    """The line on which the played square is furthest ahead, if there is one."""
    twins: tuple[tuple[Line, Line], ...]
    """Pairs of lines that would hold the same dice: the played square's, then the better one's."""

    @property
    def _likeliest_twins(self) -> tuple[Line, Line] | None:
        """The `twins` that a player would notice: those that score, or pair dice, or else any."""

        def interest(twins: tuple[Line, Line]) -> int:
            held = twins[0].held(self.board)
            if len(held) == 2:
                return made if (made := pattern_of((*held, self.die))) in MAJOR_PATTERNS else 0
            return 2 if held == (self.die,) else len(held)

        return max(filter(interest, self.twins), key=interest, default=None)

    @property
    def shared_line(self) -> Dice:
        """The dice that the most noticeable pair of `twins` held before the move."""
        return twins[0].held(self.board) if (twins := self._likeliest_twins) else ()

    @property
    def easier_wait(self) -> tuple[Square, Square] | None:
        """The squares that two twin lines still need: the better move's, then the played one's.

        None unless the first is easier to spare, because fewer lines run through it.
        """
        if not (twins := self._likeliest_twins) or len(self.shared_line) != 1:
            return None
        busy, quiet = (
            next(square for square in line.squares if not side.outlook.board[square])
            for line, side in zip(twins, (self.played, self.better), strict=True)
        )
        return (quiet, busy) if len(LINES_THROUGH[quiet]) < len(LINES_THROUGH[busy]) else None

    def swing(self, pattern: Pattern) -> float:
        """How many more points this pattern brings after the better square, on the whole board."""
        return self.better.outlook.points_from(pattern) - self.played.outlook.points_from(pattern)


def contrast(table: Table, choice: Choice, played: Square, better: Square) -> Contrast:
    board, die = choice.board, choice.die
    lines_played, lines_better, twins = _cancel(board, played, better)
    worse = Side(played, outlook(table, with_die(board, played, die)), lines_played)
    best = Side(better, outlook(table, with_die(board, better, die)), lines_better)
    loss = sum(best.outlook.worths) - sum(worse.outlook.worths)

    merits = _edges(choice, worse, best)
    favour = next((e for e in merits if e.way is Way.MAKES or e.points >= _NOTICEABLE), None)
    way = _THEME_WAYS.get(theme_between(choice, played, better))
    gains = _telling(_edges(choice, best, worse), loss, favour, way)
    return Contrast(board, die, worse, best, gains, favour if gains else None, twins)


def _cancel(
    board: Board, played: Square, better: Square
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[tuple[Line, Line], ...]]:
    """Pairs off the two squares' lines that would hold the same dice.

    Returns the rest, and the pairs.
    """
    own, rivals = list(LINES_THROUGH[played]), list(LINES_THROUGH[better])
    candidates = sorted(product(own, rivals), key=lambda pair: pair[0] != pair[1])
    twins = []
    for line, other in candidates:
        if (
            line in own
            and other in rivals
            and sorted(line.held(board)) == sorted(other.held(board))
        ):
            own.remove(line)
            rivals.remove(other)
            twins.append((line, other))
    return tuple(map(LINES.index, own)), tuple(map(LINES.index, rivals)), tuple(twins)


def _edges(choice: Choice, own: Side, rival: Side) -> list[Edge]:
    """The lines on which `own` is ahead of `rival`, the largest gain first."""
    found = (_edge(choice, index, own, rival) for index in own.lines + rival.lines)
    return sorted(filter(None, found), key=lambda edge: -edge.points)


def _edge(choice: Choice, index: int, own: Side, rival: Side) -> Edge | None:
    held = LINES[index].held(choice.board)
    points = own.outlook.worths[index] - rival.outlook.worths[index]
    if not held or points <= 0:
        return None
    chances, rivals = own.outlook.chances[index], rival.outlook.chances[index]
    prize = max(MAJOR_PATTERNS, key=lambda each: each * (chances[each] - rivals[each]))
    if chances[prize] - rivals[prize] < 0.02:
        return None

    is_own, is_filled = index in own.lines, len(held) == 2
    if is_own:
        way = Way.MAKES if is_filled else Way.SETS_UP
    else:
        way = Way.KEEPS_OPEN if is_filled else Way.KEEPS_APART
    two = held if is_filled else (*held, choice.die)
    faces = tuple(face for face in FACES if pattern_of((*two, face)) is prize)
    return Edge(way, index, held, points, prize, faces, chances[prize], rivals[prize])


def _telling(
    edges: list[Edge], loss: float, favour: Edge | None, way: Way | None
) -> tuple[Edge, ...]:
    """Picks the largest gain, and a second if the theme needs it or the first is not enough."""
    if not edges or edges[0].points < max(_NOTICEABLE / 2, loss / 4):
        return ()
    if (habit := next((edge for edge in edges if edge.way is way), edges[0])) is not edges[0]:
        return edges[0], habit
    to_explain = loss + (favour.points if favour else 0)
    falls_short = edges[0].points < 0.7 * to_explain
    needs_second = falls_short and len(edges) > 1 and edges[1].points >= _NOTICEABLE
    return tuple(edges[: 2 if needs_second else 1])
