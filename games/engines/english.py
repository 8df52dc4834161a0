"""The little grammar that the games' sentences need."""

from collections.abc import Iterable


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`1, 4 or 5`"""
    *most, last = map(str, items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 run`, `2 runs`"""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def spaced(numbers: Iterable[int]) -> str:
    """`1 4 5`, which a spreadsheet does not take for one huge number."""
    return " ".join(map(str, numbers))
