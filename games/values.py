"""The plain values that pass between a game and the code that all games share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, TypeAlias

from games.drawing.charts import Bars, Curve, Stat
from games.engines.errors import MalformedError
from games.i18n import gettext

Move: TypeAlias = tuple[int, ...]
Outcome: TypeAlias = tuple[int, bool]
"""A finished round's score, and whether it was won."""


@dataclass(frozen=True, slots=True)
class Results:
    """A finished round's results, which are stored so that statistics need not replay it."""

    score: int
    won: bool = False
    best_score: int | None = None
    skill: int | None = None


class PastRound(NamedTuple):
    """A daily round, as statistics are given it.

    They get only counted rounds, which all have a score.
    """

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
    """How a round ended. All players' rounds are tallied by this, for the chart under a result."""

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
    """A round with no player and no date, such as a friend's link carries."""

    deal: str
    moves: list[Move]
    extras: str = ""
    total_seen: bool = False


@dataclass(frozen=True, slots=True)
class Glance:
    """A short summary of a finished round. `figure` is its result, such as "60 of 93"."""

    figure: str
    boast: str
    """The words that follow a friend's name in the default `Game.placing`, such as "scored 60"."""
    badge: Sequence[str] = ()
    """The CSS classes of a few small coloured squares, for the home page's card."""


@dataclass(frozen=True, slots=True)
class Placing:
    """How a finished round stands among friends' rounds of the same puzzle."""

    figure: str
    """The figure to beat, such as "60" or "0:41"."""
    sentence: str
    """The result, with a slot for its player: "{name} scored 60."."""
    rank: tuple[float, ...] = ()
    """Lower is better, and equal ranks share a place. Empty if the game ranks nobody."""
    can_win: bool = True
    note: str = ""
    skill: int | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """A game's part of a player's statistics. `stats` and the first chart are shown unfolded."""

    stats: Sequence[Stat]
    charts: Sequence[Bars | Curve] = ()
    more_stats: Sequence[Stat] = ()


@dataclass(frozen=True, slots=True)
class Tally:
    """A game's counter, as a figure and its words: `12` and `day streak`."""

    now: Stat
    words: str
    best: Stat | None = None
    lapse: str = ""
    """A sentence of comfort, shown after a streak has ended."""
    milestone: str = ""


@dataclass(frozen=True, slots=True)
class Preview:
    """One deal with its answers, for the admin and the `puzzles` command."""

    template = "admin/_deal.html"
    slug: str
    deal: str

    def as_json(self) -> dict[str, object]:
        return {"deal": self.deal}

    def as_row(self) -> dict[str, object]:
        """The deal's CSV columns, under names that no other game uses."""
        return {f"{self.slug}_deal": self.deal}

    def as_short_row(self) -> dict[str, object]:
        """The deal's columns, shortened to fit a terminal."""
        return self.as_row()


def spaced(numbers: Iterable[int]) -> str:
    """Joins numbers with spaces, so that a spreadsheet does not read them as one large number."""
    return " ".join(map(str, numbers))


def read_cells(text: str) -> Move:
    """Reads a move as forms send it: `4`, or `0-1-5-6`."""
    if not re.fullmatch(r"([0-9]{1,2}(-[0-9]{1,2}){0,15})?", text):
        raise MalformedError(gettext("That is not a move. Please choose on the board."))
    return tuple(map(int, text.split("-"))) if text else ()


def format_cells(cells: Move) -> str:
    return "-".join(map(str, cells))
