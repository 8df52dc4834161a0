"""Seeds and unbiased draws.

Deals are a public promise: a date or a code gives the same puzzle in every release, so nothing
that this module computes may ever change.
"""

import hashlib
import hmac
from dataclasses import dataclass
from datetime import date
from typing import NewType

from games.engines import crockford
from games.i18n import gettext

Seed = NewType("Seed", bytes)

PRACTICE_CODE_LENGTH = 8


def parse_practice_code(text: str) -> str:
    return crockford.parse(text, length=PRACTICE_CODE_LENGTH, name=gettext("practice code"))


def daily_text(game: str, day: date) -> str:
    return f"snugtable-daily|{game}|{day.isoformat()}"


def practice_text(game: str, code: str) -> str:
    return f"snugtable-practice|{game}|{parse_practice_code(code)}"


def seed_of(text: str) -> Seed:
    return Seed(hashlib.sha256(text.encode("ascii")).digest())


def daily_seed(game: str, day: date) -> Seed:
    return seed_of(daily_text(game, day))


def practice_seed(game: str, code: str) -> Seed:
    return seed_of(practice_text(game, code))


@dataclass(frozen=True, slots=True)
class Draw:
    """A random number from 0 to n - 1, with the digest that it was taken from."""

    label: str
    digest: bytes
    position: int
    value: int

    @property
    def skipped(self) -> bytes:
        return self.digest[: self.position]

    @property
    def chosen(self) -> int:
        return self.digest[self.position]


def first_fair_byte(digest: bytes, n: int) -> int:
    """The index of the first byte that gives an unbiased number below n."""
    limit = 256 - 256 % n
    for position, byte in enumerate(digest):
        if byte < limit:
            return position
    raise ArithmeticError(f"No byte of {digest.hex()} is below {limit}.")


def draw(seed: Seed, label: str, n: int) -> Draw:
    """Draws a number below n, which is at most 256. The same seed and label give the same one."""
    digest = hmac.digest(seed, label.encode("ascii"), "sha256")
    position = first_fair_byte(digest, n)
    return Draw(label, digest, position, digest[position] % n)


def sheet_codes(code: str, count: int) -> list[str]:
    """The practice codes of a printed sheet's puzzles. The first is the sheet's own code."""
    seeds = (seed_of(f"snugtable-sheet|{code}|{number}") for number in range(1, count))
    return [code, *(crockford.encode(seed[:PRACTICE_CODE_LENGTH]) for seed in seeds)]


def match_codes(game: str, code: str, count: int) -> list[str]:
    """The practice codes of a match's rounds."""
    seed, places = seed_of(f"snugtable-match|{game}|{code}"), range(PRACTICE_CODE_LENGTH)
    return [
        crockford.encode(bytes(draw(seed, f"round:{index}:{j}", 32).value for j in places))
        for index in range(count)
    ]
