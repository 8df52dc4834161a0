"""Snug Nine the slow and obvious way, sharing no code with the engine."""

from fractions import Fraction
from functools import cache
from itertools import permutations

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def points(*dice):
    matched = [0]
    if len(set(dice)) == 1:
        matched.append(25)
    if len(set(dice)) == 3 and max(dice) - min(dice) == 2:
        matched.append(15)
    if sum(dice) == 10:
        matched.append(10)
    if len(set(dice)) == 2:
        matched.append(3)
    return max(matched)


def score(board):
    return sum(points(board[a], board[b], board[c]) for a, b, c in LINES)


def best_score(dice):
    return max(map(score, set(permutations(dice))))


@cache
def expectation(board):
    free = [square for square in range(9) if not board[square]]
    if not free:
        return Fraction(score(board))
    return (
        sum(
            max(expectation((*board[:square], face, *board[square + 1 :])) for square in free)
            for face in range(1, 7)
        )
        / 6
    )
