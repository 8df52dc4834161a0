"""Games as people type them: `456424431` for the dice and `012345678` for their squares."""

import re
from collections.abc import Iterable

from games.engines.errors import IllegalError, MalformedError
from games.engines.nine.board import FACES, SQUARES, Dice, Square, square_name
from games.engines.nine.rules import Position, replay
from games.engines.typed_text import with_ascii_digits
from games.i18n import gettext, ngettext

_SEPARATORS = re.compile(r"[\s,\-\u2010-\u2015]")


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
