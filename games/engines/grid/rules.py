"""Number Grid's rules: chains, the deal, and a round of three attempts at the target.

Tiles are numbered row by row from the top left.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import count, product
from typing import TypeAlias

from games.engines.draws import Seed, draw
from games.engines.errors import IllegalError, MalformedError
from games.i18n import capitalized, gettext, gettext_noop

Tile: TypeAlias = int
Chain: TypeAlias = tuple[Tile, ...]
"""Tiles in the order traced. It may be shorter than a whole chain."""
Shape: TypeAlias = tuple[Tile, ...]
"""A whole chain's tiles in rising order."""

SIDE = 4
TILES = range(SIDE * SIDE)
LENGTH = 4

REFUSALS = {
    "used": gettext_noop("That tile is in your chain. Tap the newest tile to undo it."),
    "full": gettext_noop("That is four tiles already. Submit, or tap the last to undo it."),
    "diagonal": gettext_noop("No diagonals. Pick a tile above, below or beside the last one."),
    "far": gettext_noop("Too far. Pick a tile above, below or beside the last one."),
}
"""The reasons why a tile cannot be added. The game's script gets the same sentences."""

_MARGIN = 5
"""How many shapes must total less than the target, and how many more. Extremes are too easy."""
ATTEMPTS = 3
ALREADY_TRIED = gettext_noop(
    "You have already tried those four tiles. That did not use an attempt."
)


def _at_distance(tile: Tile, *steps: tuple[int, int]) -> tuple[Tile, ...]:
    row, column = divmod(tile, SIDE)
    return tuple(t for t in TILES if (abs(t // SIDE - row), abs(t % SIDE - column)) in steps)


NEIGHBOURS = tuple(_at_distance(tile, (0, 1), (1, 0)) for tile in TILES)
DIAGONALS = tuple(_at_distance(tile, (1, 1)) for tile in TILES)


def tile_name(tile: Tile) -> str:
    return gettext("row {row}, column {column}").format(
        row=tile // SIDE + 1, column=tile % SIDE + 1
    )


def next_tiles(chain: Chain) -> tuple[Tile, ...]:
    if not chain:
        return tuple(TILES)
    if len(chain) == LENGTH:
        return ()
    return tuple(tile for tile in NEIGHBOURS[chain[-1]] if tile not in chain)


def extend(chain: Chain, tile: Tile) -> Chain:
    if tile not in TILES:
        raise MalformedError(
            gettext("There is no tile {tile}: tiles run from 0 to 15.").format(tile=tile)
        )
    if tile in next_tiles(chain):
        return (*chain, tile)
    if tile in chain:
        raise IllegalError(gettext(REFUSALS["used"]))
    if len(chain) == LENGTH:
        raise IllegalError(gettext(REFUSALS["full"]))
    raise IllegalError(gettext(REFUSALS["diagonal" if tile in DIAGONALS[chain[-1]] else "far"]))


def trace(tiles: tuple[Tile, ...]) -> Chain:
    """Checks that the tiles form a chain. Raises a `RulesError` at the first that does not join."""
    chain: Chain = ()
    for tile in tiles:
        chain = extend(chain, tile)
    return chain


def tap(chain: Chain, tile: Tile) -> Chain:
    """Add a tile, or take it back if it is the newest."""
    return chain[:-1] if chain[-1:] == (tile,) else extend(chain, tile)


def shape_of(chain: Chain) -> Shape:
    return tuple(sorted(chain))


def _every_chain() -> list[Chain]:
    chains: list[Chain] = [()]
    for _ in range(LENGTH):
        chains = [(*chain, tile) for chain in chains for tile in next_tiles(chain)]
    return chains


CHAINS = _every_chain()
SHAPES: dict[Shape, Chain] = dict(sorted({shape_of(c): c for c in reversed(CHAINS)}.items()))
"""Every shape, in order, with the first chain that traces it."""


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


@dataclass(frozen=True, slots=True)
class Attempt:
    chain: Chain
    total: int
    miss: int
    """The chain's total minus the target."""

    @property
    def outcome(self) -> str:
        return "over" if self.miss > 0 else "under" if self.miss else "hit"

    def __str__(self) -> str:
        if not self.miss:
            return gettext("hit")
        words = gettext("{by} over") if self.miss > 0 else gettext("{by} under")
        return words.format(by=abs(self.miss))


@dataclass(frozen=True, slots=True)
class Position:
    deal: Deal
    attempts: tuple[Attempt, ...] = ()

    @property
    def won(self) -> bool:
        return any(not attempt.miss for attempt in self.attempts)

    @property
    def finished(self) -> bool:
        return self.won or len(self.attempts) == ATTEMPTS

    def submit(self, chain: Chain) -> "Position":
        """Spend an attempt. A chain that is refused costs none."""
        if self.finished:
            raise IllegalError(gettext("This round is over."))
        if len(chain) != LENGTH or len(set(chain)) != LENGTH:
            raise IllegalError(gettext("A chain is four different tiles."))
        trace(chain)
        if any(shape_of(chain) == shape_of(attempt.chain) for attempt in self.attempts):
            raise IllegalError(gettext(ALREADY_TRIED))
        total = self.deal.total(chain)
        return Position(
            self.deal, (*self.attempts, Attempt(chain, total, total - self.deal.target))
        )


def replay(deal: Deal, chains: Iterable[Chain]) -> Position:
    position = Position(deal)
    for chain in chains:
        position = position.submit(chain)
    return position


def near_miss(position: Position, solutions: Iterable[Chain]) -> tuple[Chain, Tile, Tile] | None:
    """One of these solutions that a miss was one tile from, the tile to take out, and the other."""
    for solution, attempt in product(solutions, reversed(position.attempts)):
        wrong, lacking = {*attempt.chain} - {*solution}, {*solution} - {*attempt.chain}
        if attempt.miss and len(wrong) == 1:
            return solution, wrong.pop(), lacking.pop()
    return None
