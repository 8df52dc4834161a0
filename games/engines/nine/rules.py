"""Rolling the dice and placing them."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engines.draws import Draw, Seed, draw
from games.engines.errors import IllegalError, MalformedError
from games.engines.nine.board import (
    EMPTY,
    FREE,
    SQUARE_NAMES,
    SQUARES,
    Board,
    Dice,
    Die,
    Square,
    with_die,
)


def die_draws(seed: Seed) -> list[Draw]:
    return [draw(seed, f"die:{index}", 6) for index in range(9)]


def roll(seed: Seed) -> Dice:
    return tuple(each.value + 1 for each in die_draws(seed))


@dataclass(frozen=True, slots=True)
class Position:
    """Dice in the order of play, and the squares that the first of them went to.

    A round has all nine dice. The analysis board may have fewer.
    """

    dice: Dice
    squares: tuple[Square, ...] = ()
    board: Board = EMPTY

    @property
    def finished(self) -> bool:
        return len(self.squares) == len(SQUARES)

    @property
    def in_hand(self) -> Die | None:
        placed = len(self.squares)
        return self.dice[placed] if placed < len(self.dice) else None

    def place(self, square: Square) -> "Position":
        if square not in SQUARES:
            raise MalformedError(f"There is no square {square}: squares run from 0 to 8.")
        if self.finished:
            raise IllegalError("All nine dice are already on the board.")
        if (die := self.in_hand) is None:
            raise IllegalError("There is no die in hand to place.")
        if self.board[square] != FREE:
            raise IllegalError(f"The {SQUARE_NAMES[square]} square already has a die.")
        return Position(self.dice, (*self.squares, square), with_die(self.board, square, die))


def replay(dice: Dice, squares: Iterable[Square]) -> Position:
    position = Position(dice)
    for square in squares:
        position = position.place(square)
    return position
