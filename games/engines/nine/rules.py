"""Rolling the dice and placing them."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engines.draws import Draw, Seed, draw
from games.engines.errors import IllegalError, MalformedError
from games.engines.nine.board import (
    EMPTY,
    FREE,
    SQUARES,
    Board,
    Dice,
    Die,
    Square,
    square_name,
    with_die,
)
from games.i18n import gettext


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
            raise MalformedError(
                gettext("There is no square {square}: squares run from 0 to 8.").format(
                    square=square
                )
            )
        if self.finished:
            raise IllegalError(gettext("All nine dice are already on the board."))
        if (die := self.in_hand) is None:
            raise IllegalError(gettext("There is no die in hand to place."))
        if self.board[square] != FREE:
            refusal = gettext("The {square} square already has a die.")
            raise IllegalError(refusal.format(square=square_name(square)))
        return Position(self.dice, (*self.squares, square), with_die(self.board, square, die))


def replay(dice: Dice, squares: Iterable[Square]) -> Position:
    position = Position(dice)
    for square in squares:
        position = position.place(square)
    return position
