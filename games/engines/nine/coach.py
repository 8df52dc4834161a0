"""Judges moves against perfect play. No judgement looks at a later die."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import StrEnum

from games.engines.nine.board import EMPTY, Board, Dice, Die, Square, with_die
from games.engines.nine.expectation import POINT, Table, Worth
from games.engines.nine.rules import Position
from games.engines.nine.scoring import score


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


SLIGHT: Worth = POINT // 2
"""A loss below this is too small to be called an error."""

_LOSS_BELOW = (
    (1, Verdict.BEST),
    (1 * POINT, Verdict.GOOD),
    (3 * POINT, Verdict.INACCURACY),
    (6 * POINT, Verdict.MISTAKE),
)
_SKILL_FOR_STARS = (0, 40, 65, 85, 95)
"""The least skill that earns one star, two stars, and so on."""
MOST_STARS = len(_SKILL_FOR_STARS)
KIND_FROM, UNKIND_UP_TO = 85, 50
"""The coach's scores that make a deal kind or unkind. Each is about one deal in six."""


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
class Move(Choice):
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
    moves: tuple[Move, ...]
    costliest: Move | None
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
    def lesson(self) -> Move | None:
        """The costliest move, unless it lost too little to be called an error."""
        return self.costliest if self.costliest and self.costliest.loss >= SLIGHT else None


def weigh(table: Table, board: Board, die: Die) -> Choice:
    return Choice(board, die, table.options(board, die))


def judge(table: Table, position: Position) -> tuple[Move, ...]:
    """Judges every move that has been made in a position."""
    moves: list[Move] = []
    board, before = EMPTY, table.worth(EMPTY)
    for index, (die, square) in enumerate(zip(position.dice, position.squares, strict=False)):
        moves.append(Move(board, die, table.options(board, die), index, square, before))
        board, before = with_die(board, square, die), moves[-1].after
    return tuple(moves)


def costliest(moves: tuple[Move, ...]) -> Move | None:
    """The move with the largest loss, the earliest on a tie. None after perfect play."""
    return max((move for move in moves if move.loss), key=lambda move: move.loss, default=None)


def skill(moves: tuple[Move, ...]) -> int:
    """Rates the moves from 0 (no better than random placing) to 100 (perfect play)."""
    scale = 2520  # Divisible by every count of free squares, which keeps the means whole.
    lost = sum(move.loss for move in moves) * scale
    at_random = sum(
        move.top * scale - sum(move.options.values()) * scale // len(move.options) for move in moves
    )
    return max(0, 100 * (at_random - lost) // at_random) if lost else 100


def coach_board(table: Table, dice: Dice) -> Board:
    """The coach's own board for these dice: it always takes the lowest-numbered best square."""
    board = EMPTY
    for die in dice:
        board = with_die(board, weigh(table, board, die).best_squares[0], die)
    return board


def review(table: Table, game: Position) -> Review:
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
