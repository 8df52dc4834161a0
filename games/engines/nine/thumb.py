"""A rule of thumb that a person can use: go where the lines gain most in value."""

from games.engines.nine.board import (
    LINES_THROUGH,
    Board,
    Dice,
    Die,
    Square,
    free_squares,
    pattern_of,
)

# Each line's mean points if it were filled at random, rounded, and then moved a point at a time
# for as long as that lowered the rule's loss against perfect play.
EMPTY_LINE = 5
ONE_DIE = {1: 4, 2: 4, 3: 6, 4: 5, 5: 5, 6: 3}
TWO_DICE = {
    1: {1: 8, 2: 4, 3: 6, 4: 3, 5: 3, 6: 3},
    2: {2: 9, 3: 9, 4: 5, 5: 3, 6: 1},
    3: {3: 9, 4: 8, 5: 5, 6: 3},
    4: {4: 8, 5: 9, 6: 4},
    5: {5: 8, 6: 4},
    6: {6: 7},
}


def value(dice: Dice) -> int:
    """The rule of thumb's value for a line that holds these dice."""
    if len(dice) == 3:
        return pattern_of(dice)
    if len(dice) == 2:
        return TWO_DICE[min(dice)][max(dice)]
    return ONE_DIE[dice[0]] if dice else EMPTY_LINE


def gain(board: Board, die: Die, square: Square) -> int:
    held = (line.held(board) for line in LINES_THROUGH[square])
    return sum(value((*dice, die)) - value(dice) for dice in held)


def chosen(board: Board, die: Die) -> Square:
    return max(free_squares(board), key=lambda square: gain(board, die, square))
