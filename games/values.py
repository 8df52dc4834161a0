"""The plain values that pass between a game and the code that all games share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, TypeAlias

from games.drawing.charts import Bars, Curve, Stat

Move: TypeAlias = tuple[int, ...]
Outcome: TypeAlias = tuple[int, bool]
"""A finished round's score, and whether it was won."""


@dataclass(frozen=True, slots=True)
class Results:
    """What statistics query of a finished round, so that they need not replay it."""

    score: int
    won: bool = False
    best_score: int | None = None
    skill: int | None = None


class PastRound(NamedTuple):
    """A dated round. Statistics are given the counted ones, all of which have a score."""

    day: date
    deal: str
    moves: str
    score: int
    won: bool
    best_score: int | None
    skill: int | None
    extras: str
    seconds: int | None


class Finish(NamedTuple):
    """What a crowd is counted by."""

    score: int
    won: bool
    seconds: int | None


def outcomes_of(crowd: Counter[Finish]) -> Counter[Outcome]:
    outcomes = Counter[Outcome]()
    for finish, players in crowd.items():
        outcomes[finish.score, finish.won] += players
    return outcomes


@dataclass(frozen=True, slots=True)
class Played:
    """A round with no player and no date: all that a friend is shown of it."""

    deal: str
    moves: list[Move]
    extras: str = ""
    total_seen: bool = False


@dataclass(frozen=True, slots=True)
class Glance:
    """A finished round at a glance."""

    figure: str
    boast: str
    """What somebody did, after `Your friend`."""
    badge: Sequence[str] = ()
    """The classes of a few small squares."""


@dataclass(frozen=True, slots=True)
class Summary:
    """A game's part of a player's statistics."""

    stats: Sequence[Stat]
    charts: Sequence[Bars | Curve] = ()


@dataclass(frozen=True, slots=True)
class Tally:
    """A game's counter: `12` `day streak`."""

    now: Stat
    words: str
    best: Stat | None = None
    lapse: str = ""
    """A kind word, while a streak is broken."""
    milestone: str = ""


@dataclass(frozen=True, slots=True)
class Preview:
    """One deal laid bare, for staff and the `puzzles` command."""

    template = "admin/_deal.html"
    slug: str
    deal: str

    def as_json(self) -> dict[str, object]:
        return {"deal": self.deal}

    def as_row(self) -> dict[str, object]:
        """Its CSV columns, under names that no other game uses."""
        return {f"{self.slug}_deal": self.deal}

    def as_short_row(self) -> dict[str, object]:
        """The same, to fit a terminal."""
        return self.as_row()
