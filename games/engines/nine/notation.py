"""Games as people type them: `456424431` for the dice and `012345678` for their squares."""

import re
from collections.abc import Iterable

from games.engines.english import counted
from games.engines.errors import IllegalError, MalformedError
from games.engines.nine.board import FACES, SQUARE_NAMES, SQUARES, Dice, Square
from games.engines.nine.rules import Position, replay
from games.engines.typed_text import with_ascii_digits

_SEPARATORS = re.compile(r"[\s,\-\u2010-\u2015]")


def format_digits(numbers: Iterable[int]) -> str:
    return "".join(map(str, numbers))


def _digits(text: str, allowed: range, noun: str) -> tuple[int, ...]:
    characters = _SEPARATORS.sub("", with_ascii_digits(text))
    characters = characters.rstrip(".!?;:)")  # A link may have ended a sentence.
    for character in characters:
        if character not in format_digits(allowed):
            limits = f"from {allowed[0]} to {allowed[-1]}"
            raise MalformedError(f"{character!r} is not a {noun}: a {noun} is a number {limits}.")
    return tuple(map(int, characters))


def parse_dice(text: str) -> Dice:
    dice = _digits(text, FACES, "die")
    if len(dice) > len(SQUARES):
        raise MalformedError(f"A game has 9 dice, and this one has {len(dice)}.")
    return dice


def parse_squares(text: str, first: int = 0) -> tuple[Square, ...]:
    """Parses typed squares. `first` is the number that the text gives to the top left square."""
    typed = _digits(text, range(first, first + len(SQUARES)), "square")
    squares = tuple(number - first for number in typed)
    for index, square in enumerate(squares):
        if square in squares[:index]:
            name = SQUARE_NAMES[square]
            raise IllegalError(
                f"The {name} square ({square + first}) is used twice: it takes one die."
            )
    return squares


def parse_position(dice_text: str, squares_text: str, first: int = 0) -> Position:
    """Parses a whole or partial game. If there is one more die than squares, it is in hand."""
    dice, squares = parse_dice(dice_text), parse_squares(squares_text, first)
    if len(dice) - len(squares) not in (0, 1):
        raise MalformedError(
            f"That is {_tally(dice, squares)}. Every die needs a square, "
            "except that the last may stay in hand."
        )
    return replay(dice, squares)


def parse_game(dice_text: str, squares_text: str) -> Position:
    """Parses a finished game of nine dice and nine squares."""
    dice, squares = parse_dice(dice_text), parse_squares(squares_text)
    if not len(dice) == len(squares) == len(SQUARES):
        raise MalformedError(f"A whole game has 9 dice and 9 squares, not {_tally(dice, squares)}.")
    return replay(dice, squares)


def _tally(dice: Dice, squares: tuple[Square, ...]) -> str:
    return f"{counted(len(dice), 'die', 'dice')} and {counted(len(squares), 'square')}"
