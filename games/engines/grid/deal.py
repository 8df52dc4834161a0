"""Deals a board whose target is as hard to hit as its level says."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import count

from games.engines.draws import Seed, draw
from games.engines.grid.chains import SHAPES, TILES, Chain
from games.i18n import capitalized, gettext, gettext_noop


class Level(StrEnum):
    EASY = gettext_noop("easy")
    MEDIUM = gettext_noop("medium")
    HARD = gettext_noop("hard")
    EXPERT = gettext_noop("expert")

    @property
    def label(self) -> str:
        return capitalized(gettext(self.value))


SOLUTIONS_AT = {
    Level.EASY: range(7, len(SHAPES) + 1),
    Level.MEDIUM: range(4, 7),
    Level.HARD: range(2, 4),
    Level.EXPERT: range(1, 2),
}
_WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.EXPERT, Level.HARD)
_MARGIN = 5
"""How many shapes must total less than the target, and how many more. Extremes are too easy."""


@dataclass(frozen=True, slots=True)
class Deal:
    digits: tuple[int, ...]
    target: int
    level: Level

    @classmethod
    def read(cls, spelt: str) -> "Deal":
        digits, target, level = spelt.split()
        return cls(tuple(map(int, digits)), int(target), Level(level))

    @property
    def encoded(self) -> str:
        """The deal as it is stored: `8522729297564678 24 medium`."""
        return f"{''.join(map(str, self.digits))} {self.target} {self.level}"

    def total(self, chain: Chain) -> int:
        return sum(self.digits[tile] for tile in chain)

    @property
    def solutions(self) -> list[Chain]:
        """One chain for each shape that hits the target."""
        return [chain for chain in SHAPES.values() if self.total(chain) == self.target]


def level_on(day: date) -> Level:
    return _WEEK[day.weekday()]


def deal(seed: Seed, level: Level) -> Deal:
    boards = (tuple(draw(seed, f"tile:{k}:{i}", 9).value + 1 for i in TILES) for k in count())
    digits, targets = next((each, found) for each in boards if (found := _targets(each, level)))
    return Deal(digits, targets[draw(seed, "target", len(targets)).value], level)


def _targets(digits: tuple[int, ...], level: Level) -> list[int]:
    totals = Counter(digits[a] + digits[b] + digits[c] + digits[d] for a, b, c, d in SHAPES)
    targets, below = [], 0
    for total, shapes in sorted(totals.items()):
        above = len(SHAPES) - below - shapes
        if shapes in SOLUTIONS_AT[level] and min(below, above) >= _MARGIN:
            targets.append(total)
        below += shapes
    return targets
