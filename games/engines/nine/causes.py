"""Finds the main cause of a loss. Each `Cause` has one sentence, in `games.nine.sentences`.

A reason is true of the better square, and could not be said of the other one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from games.engines.nine import coach
from games.engines.nine.board import (
    CENTRE,
    FACES,
    LINES,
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
    with_die,
)
from games.engines.nine.expectation import CoachTable, Outlook, outlook
from games.engines.nine.themes import (
    Effect,
    Theme,
    differences,
    held_around,
    points_made,
    theme_between,
    twins,
)

_LEAST_GAIN = 0.2
"""A line that gains fewer points than this explains nothing."""
_AWKWARD = (1, 6)
"""The faces that fit only one run."""


class Cause(Enum):
    """The closed list of causes."""

    FINISH_TRIPLE = auto()
    FINISH_RUN = auto()
    FINISH_TEN = auto()
    FINISH_MORE = auto()
    FINISH_THIS_FIRST = auto()

    KEEP_OPEN_FOR_TRIPLE = auto()
    KEEP_OPEN_FOR_RUN = auto()
    KEEP_OPEN_FOR_TEN = auto()
    TEN_TOOK_TRIPLE = auto()
    TEN_TOOK_RUN = auto()

    PAIR_UP = auto()
    JOIN_FOR_RUN = auto()
    JOIN_FOR_TEN = auto()
    STOPS_A_TRIPLE = auto()
    STOPS_A_RUN = auto()
    STOPS_A_TEN = auto()

    ONE_DIE_FOR_TWO_LINES = auto()
    TWO_LINES_CLASH = auto()
    QUIET_GAP = auto()
    QUIET_GAP_FOR_PAIR = auto()

    AWKWARD_IN_CENTRE = auto()
    AWKWARD_ON_EDGE = auto()
    GOOD_IN_CENTRE = auto()
    GOOD_IN_CORNER = auto()

    SAVE_FOR_POINTS = auto()
    SAVE_FOR_PAIR = auto()
    SAVE_FOR_RUN = auto()
    SAVE_FOR_THREE = auto()
    SAVE_SQUARE = auto()

    NONE = auto()
    """No sentence tells the two squares apart."""


_LINE_CAUSES = {
    Effect.FINISHES: {
        Pattern.TRIPLE: Cause.FINISH_TRIPLE,
        Pattern.RUN: Cause.FINISH_RUN,
        Pattern.TEN: Cause.FINISH_TEN,
    },
    Effect.KEEPS_OPEN: {
        Pattern.TRIPLE: Cause.KEEP_OPEN_FOR_TRIPLE,
        Pattern.RUN: Cause.KEEP_OPEN_FOR_RUN,
        Pattern.TEN: Cause.KEEP_OPEN_FOR_TEN,
    },
    Effect.WAITS: {Pattern.TRIPLE: Cause.TEN_TOOK_TRIPLE, Pattern.RUN: Cause.TEN_TOOK_RUN},
    Effect.PAIRS: {Pattern.TRIPLE: Cause.PAIR_UP},
    Effect.JOINS: {Pattern.RUN: Cause.JOIN_FOR_RUN, Pattern.TEN: Cause.JOIN_FOR_TEN},
    Effect.KEEPS_APART: {
        Pattern.TRIPLE: Cause.STOPS_A_TRIPLE,
        Pattern.RUN: Cause.STOPS_A_RUN,
        Pattern.TEN: Cause.STOPS_A_TEN,
    },
}
"""The cause for each effect on a line, by the pattern that gains."""
_THEMES_EFFECTS = {
    Theme.BIGGER_FINISH: (Effect.FINISHES,),
    Theme.CLOSING_LINES: (Effect.KEEPS_OPEN,),
    Theme.CASHING_IN: (Effect.WAITS, Effect.PAIRS, Effect.JOINS),
    Theme.EQUAL_DICE: (Effect.PAIRS,),
}
"""The effects that agree with a theme. The other themes are about which dice share lines."""
_ABOUT_PLACES = (Theme.FIRST_DIE, Theme.CENTRE, Theme.CORNERS)
_SHARING = (Effect.JOINS, Effect.KEEPS_APART)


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
    points: int = 0
    """What the better square scores at once."""


@dataclass(frozen=True, slots=True)
class Option:
    """A square for the die, and the outlook of the board once the die is on it."""

    square: Square
    outlook: Outlook

    def worth(self, line: Line) -> float:
        """The points to expect from one line."""
        return self.outlook.worths[LINES.index(line)]

    def chance(self, line: Line, pattern: Pattern) -> float:
        return self.outlook.chances[LINES.index(line)][pattern]


class Contrast:
    """Two squares for one die, and what each line gains from the better one."""

    def __init__(
        self, table: CoachTable, choice: coach.Choice, played: Square, better: Square
    ) -> None:
        self.table, self.board, self.die = table, choice.board, choice.die
        self.played, self.better = (
            Option(square, outlook(table, with_die(self.board, square, self.die)))
            for square in (played, better)
        )
        self.theme = theme_between(choice, played, better)
        self.apart = differences(self.board, self.die, played, better)
        self.twins = twins(self.board, played, better)
        self.cancelled = {line for pair in self.twins for line in pair}
        worths = zip(LINES, self.played.outlook.worths, self.better.outlook.worths, strict=True)
        self.gain = {line: high - low for line, low, high in worths}
        """The gains add up to the loss."""

    def reason(self) -> Reason:
        """Of the reasons that agree with the theme, the one that explains most points."""
        found = [*self._about_lines()]
        if self.theme not in _THEMES_EFFECTS:
            found += self._about_gaps()
        most = max((self.gain[each.line] for each in self.apart), default=0)
        found = [each for each in found if each[0] >= max(_LEAST_GAIN, most / 2)]
        if place := self._about_places():
            # A line is the better reason only if it explains more than half of the loss.
            found.append((sum(self.gain.values()) / 2, place))
        return max(found, key=lambda each: each[0])[1] if found else self._about_the_next_die()

    def _about_lines(self) -> Iterator[tuple[float, Reason]]:
        agreeing = _THEMES_EFFECTS.get(self.theme, _SHARING)
        for each in (each for each in self.apart if each.effect in agreeing and each.prizes):
            line, points = each.line, points_made(self.board, self.die, self.better.square)
            prize = max(each.prizes, key=lambda prize: self._swing(line, prize))
            cause: Cause | None = _LINE_CAUSES[each.effect][prize]
            if each.effect is Effect.FINISHES:
                cause = self._finishing_cause(line, prize)
            if cause and self._swing(line, prize) > 0:
                faces = faces_for(prize, (*each.held, self.die)[:2])
                yield (
                    self.gain[line],
                    Reason(cause, self.die, faces, line, each.held, prize, points),
                )

    def _swing(self, line: Line, prize: Pattern) -> float:
        return prize * (self.better.chance(line, prize) - self.played.chance(line, prize))

    def _finishing_cause(self, finished: Line, prize: Pattern) -> Cause | None:
        played, better = self.played, self.better
        own, rival = (points_made(self.board, self.die, each.square) for each in (better, played))
        if own > rival:
            made = (line.dice(played.outlook.board) for line in LINES_THROUGH[played.square])
            is_alone = prize not in map(pattern_of, made)
            return _LINE_CAUSES[Effect.FINISHES][prize] if is_alone else Cause.FINISH_MORE
        left = [each.line for each in self.apart if each.effect is Effect.WAITS]
        is_one_each = own == prize and len(left) == 1 and rival == played.worth(left[0])
        is_harder = is_one_each and better.worth(left[0]) > played.worth(finished)
        return Cause.FINISH_THIS_FIRST if is_harder else None

    def _about_gaps(self) -> Iterator[tuple[float, Reason]]:
        """Reasons about the empty square for which a line with two dice waits."""
        before, after = self.played.outlook.board, self.better.outlook.board
        around = held_around(self.board, self.played.square)
        for rival, own in self.twins:
            if len(held := own.held(self.board)) != 1 or around.count(held) > 1:
                continue
            if len(LINES_THROUGH[_gap(own, after)]) < len(LINES_THROUGH[_gap(rival, before)]):
                cause = Cause.QUIET_GAP_FOR_PAIR if held == (self.die,) else Cause.QUIET_GAP
                yield self.gain[own] + self.gain[rival], Reason(cause, self.die, held=held)

        rivals, owns = _shared_gaps(before), _shared_gaps(after)
        told = []
        if all(faces for _, faces in owns):
            told += [(Cause.TWO_LINES_CLASH, each) for each in rivals if not each[1]]
        if not any(faces for _, faces in rivals):
            told += [(Cause.ONE_DIE_FOR_TWO_LINES, each) for each in owns if each[1]]
        for cause, (lines, faces) in told:
            for line in (line for line in lines if line not in self.cancelled):
                prize = max(MAJOR_PATTERNS, key=lambda prize: self._swing(line, prize))
                yield self.gain[line], Reason(cause, self.die, faces, line, prize=prize)

    def _about_places(self) -> Reason | None:
        """A reason about how many lines each square has, if the extra ones are still open."""
        played, better = self.played.square, self.better.square
        own, rivals = (held_around(self.board, square) for square in (better, played))
        extra = len(own) - len(rivals)
        extra_open = sum(len(held) < 2 for held in own) - sum(len(held) < 2 for held in rivals)
        if self.theme not in _ABOUT_PLACES or extra * extra_open <= 0:
            return None
        if extra < 0 and self.die in _AWKWARD:
            cause = Cause.AWKWARD_IN_CENTRE if played == CENTRE else Cause.AWKWARD_ON_EDGE
        elif extra > 0 and self.die not in _AWKWARD:
            cause = Cause.GOOD_IN_CENTRE if better == CENTRE else Cause.GOOD_IN_CORNER
        else:
            return None
        return Reason(cause, self.die)

    def _about_the_next_die(self) -> Reason:
        """Of the next dice that suit the played square better, names the one that gains most."""
        played, better = self.played, self.better
        gains = {}
        for face in FACES:
            own, rival = (coach.weigh(self.table, s.outlook.board, face) for s in (better, played))
            swapped = own.options[played.square]
            if swapped > max(own.top - coach.SLIGHT, rival.options[better.square]):
                gains[face] = own.top - rival.top
        faces = sorted((face for face in gains if gains[face] > 0), key=lambda face: -gains[face])
        vague = Reason(Cause.SAVE_SQUARE if faces else Cause.NONE, self.die, tuple(faces[:1]))
        return next(filter(None, map(self._use_of, faces)), vague)

    def _use_of(self, face: Die) -> Reason | None:
        """What a next die could do on the played square, and could not on the better one."""
        sides = (
            (self.better.outlook.board, self.played.square),
            (self.played.outlook.board, self.better.square),
        )
        points, other_points = (points_made(board, face, square) for board, square in sides)
        own, other = (held_around(board, square) for board, square in sides)
        runs, other_runs = (
            sum(len(faces_for(Pattern.RUN, (*held, face))) for held in each if len(held) == 1)
            for each in (own, other)
        )
        uses = {
            Cause.SAVE_FOR_POINTS: points > other_points,
            Cause.SAVE_FOR_PAIR: (face,) in own and (face,) not in other,
            Cause.SAVE_FOR_THREE: face == 3 and len(own) > len(other),
            Cause.SAVE_FOR_RUN: runs > other_runs,
        }
        cause = next((cause for cause, applies in uses.items() if applies), None)
        return cause and Reason(cause, self.die, (face,), points=points)


def _gap(line: Line, board: Board) -> Square:
    return next(square for square in line.squares if not board[square])


def _shared_gaps(board: Board) -> list[tuple[tuple[Line, Line], Dice]]:
    """Each two lines that wait for the same square, and the faces that would score in both."""
    waiting = {line: wanted_faces(two) for line in LINES if len(two := line.held(board)) == 2}
    return [
        ((one, other), tuple(face for face in waiting[one] if face in waiting[other]))
        for one, other in combinations(waiting, 2)
        if _gap(one, board) == _gap(other, board)
    ]
