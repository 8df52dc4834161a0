"""`Game`, through which shared code uses any game, and `Puzzle`, which is one game's one deal.

This module has the members that a game must write. Those in the other modules have defaults.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, tzinfo
from functools import lru_cache
from typing import Any

from django.urls import reverse

from games import days
from games.engines import draws
from games.engines.errors import MalformedError
from games.game.base import P
from games.game.extras import ExtrasMembers
from games.game.site import SiteMembers
from games.game.statistics import StatisticsMembers
from games.i18n import gettext
from games.values import Move, Results


@lru_cache(maxsize=256)
def _address(name: str, *arguments: str) -> str:
    """A cached `reverse`, for URLs that a page asks for many times and no language changes."""
    return reverse(name, args=arguments)


class Game(SiteMembers[P], ExtrasMembers[P], StatisticsMembers[P], ABC):
    """A game's entry in the catalog. A subclass must write seven attributes and three methods."""

    slug: str
    """The game's name in URLs and stored rounds: up to 16 lower-case letters, digits or hyphens."""
    name: str
    tagline: str
    """One line for the game's card on the home page."""
    move_noun: str
    """What players call one move, as in "Continue · die 4"."""
    cells_per_move: int
    """How many cells (squares, tiles, ...) one move names. A cell is a number from 0 to 15."""
    follows_player: bool
    """True if the day changes at the player's midnight, and False if at UTC's."""
    keeps_streak: bool
    """True if the game's counter is a streak of wins, and False if it is the days played."""

    @abstractmethod
    def deal(self, seed: draws.Seed, level: str) -> str:
        """The puzzle for a seed, in up to 64 characters. It must never change between releases."""

    @abstractmethod
    def replay(self, deal: str, moves: Sequence[Move]) -> P:
        """The position after these moves. Raises a `RulesError` at the first wrong one."""

    @abstractmethod
    def results(self, position: P) -> Results:
        """The score of a finished position, and whether it was won."""

    # A game inherits the rest.

    @property
    def url(self) -> str:
        return _address(f"{self.slug}:today")

    def zone(self, players_zone: tzinfo) -> tzinfo:
        """The time zone whose midnight changes this game's day."""
        return players_zone if self.follows_player else UTC

    def daily(self, day: date) -> "Puzzle":
        return Puzzle(self, day=day, level=self.level_on(day))

    def practice(self, code: str, level: str = "") -> "Puzzle":
        """The puzzle for a practice code as typed. Raises `MalformedError` if it is invalid."""
        if self.levels and level not in self.levels:
            refusal = gettext("{text} is not a level. Try {levels}.")
            raise MalformedError(
                refusal.format(text=repr(level[:40]), levels=", ".join(self.levels))
            )
        return Puzzle(self, code=draws.parse_practice_code(code), level=level)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One puzzle of one game, named by a date or else by a practice code."""

    game: Game[Any]
    day: date | None = None
    code: str = ""
    level: str = ""

    @property
    def key(self) -> str:
        """The puzzle's name in stored rounds: its date, or its level and code."""
        return self.day.isoformat() if self.day else f"{self.level} {self.code}".strip()

    @property
    def label(self) -> str:
        if self.day:
            return f"#{days.number_of(self.day)}"
        return gettext("practice {code}").format(code=self.code)

    @property
    def title(self) -> str:
        return f"{self.game.name} {self.label}"

    @property
    def url(self) -> str:
        page = "day" if self.day else "practice-round"
        return _address(f"{self.game.slug}:{page}", *self.key.split())

    @property
    def yesterday_url(self) -> str:
        """The URL of the daily before this one."""
        return self.game.daily(self.day - days.DAY).url if self.day else ""

    @property
    def practice_url(self) -> str:
        """The URL that starts a practice round at this puzzle's level."""
        query = {"level": self.level} if self.level else None
        return reverse(f"{self.game.slug}:practice", query=query)

    def deal(self) -> str:
        if self.day:
            return self.game.deal(draws.daily_seed(self.game.slug, self.day), self.level)
        return self.game.deal(draws.practice_seed(self.game.slug, self.code), self.level)
