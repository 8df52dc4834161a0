"""Rolling the dice and placing them, and a game as it is typed: `456424431` and `012345678`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from games.engines.draws import Draw, Seed, draw
from games.engines.errors import IllegalError, MalformedError
from games.engines.nine.board import (
    EMPTY,
    FACES,
    FREE,
    SQUARES,
    Board,
    Dice,
    Die,
    Square,
    square_name,
    with_die,
)
from games.i18n import gettext, ngettext, with_ascii_digits

_SEPARATORS = re.compile(r"[\s,\-\u2010-\u2015]")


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


def replay(dice: Iterable[Die], squares: Iterable[Square]) -> Position:
    position = Position(tuple(dice))
    for square in squares:
        position = position.place(square)
    return position


def format_digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))


def _digits(text: str, allowed: range, refusal: str) -> tuple[int, ...]:
    characters = _SEPARATORS.sub("", with_ascii_digits(text))
    characters = characters.rstrip(".!?;:)")  # A link may have ended a sentence.
    for character in characters:
        if character not in format_digits(allowed):
            limits = {"low": allowed[0], "high": allowed[-1]}
            raise MalformedError(refusal.format(text=repr(character), **limits))
    return tuple(map(int, characters))


def parse_dice(text: str) -> Dice:
    refusal = gettext("{text} is not a die: a die is a number from {low} to {high}.")
    dice = _digits(text, FACES, refusal)
    if len(dice) > len(SQUARES):
        raise MalformedError(
            gettext("A game has 9 dice, and this one has {count}.").format(count=len(dice))
        )
    return dice


def parse_squares(text: str, first: int = 0) -> tuple[Square, ...]:
    """Parses typed squares. `first` is the number that the text gives to the top left square."""
    refusal = gettext("{text} is not a square: a square is a number from {low} to {high}.")
    typed = _digits(text, range(first, first + len(SQUARES)), refusal)
    squares = tuple(number - first for number in typed)
    for index, square in enumerate(squares):
        if square in squares[:index]:
            refusal = gettext("The {square} square ({number}) is used twice: it takes one die.")
            raise IllegalError(refusal.format(square=square_name(square), number=square + first))
    return squares


def parse_position(dice_text: str, squares_text: str, first: int = 0) -> Position:
    """Parses a whole or partial game. If there is one more die than squares, it is in hand."""
    dice, squares = parse_dice(dice_text), parse_squares(squares_text, first)
    if len(dice) - len(squares) not in (0, 1):
        refusal = gettext(
            "That is {dice} and {squares}. Every die needs a square, "
            "except that the last may stay in hand."
        )
        raise MalformedError(refusal.format(**_counts(dice, squares)))
    return replay(dice, squares)


def parse_game(dice_text: str, squares_text: str) -> Position:
    """Parses a finished game of nine dice and nine squares."""
    dice, squares = parse_dice(dice_text), parse_squares(squares_text)
    if not len(dice) == len(squares) == len(SQUARES):
        refusal = gettext("A whole game has 9 dice and 9 squares, not {dice} and {squares}.")
        raise MalformedError(refusal.format(**_counts(dice, squares)))
    return replay(dice, squares)


def _counts(dice: Dice, squares: tuple[Square, ...]) -> dict[str, str]:
    of_dice = ngettext("{count} die", "{count} dice", len(dice))
    of_squares = ngettext("{count} square", "{count} squares", len(squares))
    return {
        "dice": of_dice.format(count=len(dice)),
        "squares": of_squares.format(count=len(squares)),
    }
