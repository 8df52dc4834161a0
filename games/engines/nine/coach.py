"""Judges moves against perfect play, and gives a game its stars. No judgement sees a later die."""

from bisect import bisect_right
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache

from games.engines.nine.board import EMPTY, Board, Dice, Die, Square, score, with_die
from games.engines.nine.expectation import POINT, CoachTable, Worth
from games.engines.nine.rules import Position
from games.i18n import format_number, gettext

SLIGHT: Worth = POINT // 2
"""A loss below this is too small to be called an error."""
_SKILL_FOR_STARS = (0, 40, 65, 85, 95)
"""The least skill that earns one star, two stars, and so on."""
MOST_STARS = len(_SKILL_FOR_STARS)
_KIND_FROM, _UNKIND_UP_TO = 85, 50
"""The coach's scores that make a deal kind or unkind. Each is about one deal in six."""


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_LOSS_BELOW = (
    (1, Verdict.BEST),
    (1 * POINT, Verdict.GOOD),
    (3 * POINT, Verdict.INACCURACY),
    (6 * POINT, Verdict.MISTAKE),
)


def stars(skill: int) -> int:
    """Grades a game's play from 1 to 5, whatever the dice did."""
    return bisect_right(_SKILL_FOR_STARS, skill)


def verdict_on(loss: Worth) -> Verdict:
    return next((verdict for limit, verdict in _LOSS_BELOW if loss < limit), Verdict.BLUNDER)


@dataclass(frozen=True, slots=True)
class Choice:
    """A board, a die in hand, and what each free square is worth to it."""

    board: Board
    die: Die
    options: dict[Square, Worth]

    @property
    def top(self) -> Worth:
        return max(self.options.values())

    @property
    def best_squares(self) -> list[Square]:
        top = self.top
        return [square for square, worth in self.options.items() if worth == top]


@dataclass(frozen=True, slots=True)
class Placement(Choice):
    """A choice that was made. `before` is what the board was worth until the die was seen."""

    index: int
    square: Square
    before: Worth

    @property
    def after(self) -> Worth:
        return self.options[self.square]

    @property
    def loss(self) -> Worth:
        return self.top - self.after

    @property
    def luck(self) -> Worth:
        return self.top - self.before

    @property
    def verdict(self) -> Verdict | None:
        """How good the move was, or None for the ninth die, which has only one place to go."""
        return verdict_on(self.loss) if len(self.options) > 1 else None


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[Placement, ...]
    costliest: Placement | None
    skill: int
    score: int
    best_board: Board
    best_score: int
    coach_board: Board
    coach_score: int

    @property
    def stars(self) -> int:
        return stars(self.skill)

    @property
    def lesson(self) -> Placement | None:
        """The costliest move, unless it lost too little to be called an error."""
        return self.costliest if self.costliest and self.costliest.loss >= SLIGHT else None


def weigh(table: CoachTable, board: Board, die: Die) -> Choice:
    return Choice(board, die, table.options(board, die))


def judge(table: CoachTable, position: Position) -> tuple[Placement, ...]:
    """Judges every move that has been made in a position."""
    moves: list[Placement] = []
    board, before = EMPTY, table.worth(EMPTY)
    for index, (die, square) in enumerate(zip(position.dice, position.squares, strict=False)):
        moves.append(Placement(board, die, table.options(board, die), index, square, before))
        board, before = with_die(board, square, die), moves[-1].after
    return tuple(moves)


def costliest(moves: tuple[Placement, ...]) -> Placement | None:
    """The move with the largest loss, the earliest on a tie. None after perfect play."""
    return max((move for move in moves if move.loss), key=lambda move: move.loss, default=None)


def skill(moves: tuple[Placement, ...]) -> int:
    """Rates the moves from 0 (no better than random placing) to 100 (perfect play)."""
    scale = 2520  # Divisible by every count of free squares, which keeps the means whole.
    lost = sum(move.loss for move in moves) * scale
    at_random = sum(
        move.top * scale - sum(move.options.values()) * scale // len(move.options) for move in moves
    )
    return max(0, 100 * (at_random - lost) // at_random) if lost else 100


def coach_board(table: CoachTable, dice: Dice) -> Board:
    """The coach's own board for these dice: it always takes the lowest-numbered best square."""
    board = EMPTY
    for die in dice:
        board = with_die(board, weigh(table, board, die).best_squares[0], die)
    return board


def kindness(coach_score: int) -> str:
    """Whether dice are "kind" or "unkind", the same for everybody. Most are neither."""
    if coach_score >= _KIND_FROM:
        return "kind"
    return "unkind" if coach_score <= _UNKIND_UP_TO else ""


@lru_cache(maxsize=64)  # A game's last move asks for its score, its result and its share text.
def review(table: CoachTable, game: Position) -> Review:
    """Everything that the coach knows about a finished game."""
    moves = judge(table, game)
    best, own = table.best_board(game.dice), coach_board(table, game.dice)
    return Review(
        moves=moves,
        costliest=costliest(moves),
        skill=skill(moves),
        score=score(game.board),
        best_board=best,
        best_score=score(best),
        coach_board=own,
        coach_score=score(own),
    )


# Figures for a page. Only expectations are rounded, to one decimal. Every loss, piece of luck and
# total is a difference or a sum of those, so a reader who checks the arithmetic finds it right.


def shown(worth: Worth) -> Decimal:
    """Rounds a worth to a tenth of a point, with halves going up."""
    return Decimal((20 * worth + POINT) // (2 * POINT)).scaleb(-1)


def shown_loss(move: Placement) -> Decimal:
    return shown(move.top) - shown(move.after)


def shown_luck(move: Placement) -> Decimal:
    return shown(move.top) - shown(move.before)


def whole_loss(move: Placement) -> int:
    """A loss for "about 4 points". It is rounded from the shown loss, so the two never disagree."""
    return max(1, int(shown_loss(move) + Decimal("0.5")))


def format_loss(*moves: Placement) -> str:
    """The moves' total loss, as text. A real loss never reads as 0.0."""
    lost = sum(map(shown_loss, moves), Decimal("0.0"))
    if not lost and any(move.loss for move in moves):
        return gettext("less than 0.1")
    return format_number(lost)
