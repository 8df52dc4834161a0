"""The one list of games, and the puzzles that they deal.

A game joins its engine to what the site stores: a deal as a short text, and moves as tuples of
cells (one square in Nine, four tiles in Grid).
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, tzinfo
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from django.urls import reverse

from games import coach_table, days
from games.engines import draws
from games.engines.errors import MalformedError
from games.engines.grid import deal as grid_deal
from games.engines.grid import rules as grid_rules
from games.engines.grid.chains import LENGTH
from games.engines.nine import coach, notation
from games.engines.nine import rules as nine_rules

Move: TypeAlias = tuple[int, ...]


class Position(Protocol):
    @property
    def finished(self) -> bool: ...


P = TypeVar("P", bound=Position)


@dataclass(frozen=True, slots=True)
class Results:
    """What statistics query of a finished round, so that they need not replay it."""

    score: int
    won: bool = False
    best_score: int | None = None
    skill: int | None = None


class Game(ABC, Generic[P]):
    slug: str
    name: str
    tagline: str
    move_noun: str
    cells_per_move: int
    levels: tuple[str, ...] = ()
    follows_player: bool
    """Whether the day changes at the player's midnight rather than at UTC's."""
    keeps_streak: bool
    """Whether the counter is a streak of wins rather than the days played."""
    has_running_total = False

    @property
    def url(self) -> str:
        return reverse(f"{self.slug}:today")

    def zone(self, players_zone: tzinfo) -> tzinfo:
        return players_zone if self.follows_player else UTC

    def level_on(self, day: date) -> str:
        return ""

    def daily(self, day: date) -> "Puzzle":
        return Puzzle(self, day=day, level=self.level_on(day))

    def practice(self, code: str, level: str = "") -> "Puzzle":
        if self.levels and level not in self.levels:
            raise MalformedError(f"{level[:40]!r} is not a level. Try {', '.join(self.levels)}.")
        return Puzzle(self, code=draws.parse_practice_code(code), level=level)

    @abstractmethod
    def deal(self, seed: draws.Seed, level: str) -> str: ...

    @abstractmethod
    def replay(self, deal: str, moves: Sequence[Move]) -> P:
        """The position after these moves, or the RulesError of the first that is wrong."""

    @abstractmethod
    def results(self, position: P) -> Results: ...


class Nine(Game[nine_rules.Position]):
    slug = "nine"
    name = "Snug Nine"
    tagline = "Nine dice, one at a time. Make them fit."
    move_noun = "die"
    cells_per_move = 1
    follows_player = True
    keeps_streak = False

    def deal(self, seed: draws.Seed, level: str) -> str:
        return notation.spell(nine_rules.roll(seed))

    def replay(self, deal: str, moves: Sequence[Move]) -> nine_rules.Position:
        if any(len(move) != 1 for move in moves):
            raise MalformedError("A move is one square.")
        return nine_rules.replay(tuple(map(int, deal)), (square for (square,) in moves))

    def results(self, position: nine_rules.Position) -> Results:
        review = coach.review(coach_table.table(), position)
        return Results(review.score, best_score=review.best_score, skill=review.skill)


class Grid(Game[grid_rules.Position]):
    slug = "grid"
    name = "Number Grid"
    tagline = "Chain four tiles to hit the target."
    move_noun = "attempt"
    cells_per_move = LENGTH
    levels = tuple(grid_deal.Level)
    follows_player = False
    keeps_streak = True
    has_running_total = True

    def level_on(self, day: date) -> str:
        return grid_deal.level_on(day)

    def deal(self, seed: draws.Seed, level: str) -> str:
        dealt = grid_deal.deal(seed, grid_deal.Level(level))
        return f"{''.join(map(str, dealt.digits))} {dealt.target} {dealt.level}"

    def replay(self, deal: str, moves: Sequence[Move]) -> grid_rules.Position:
        digits, target, level = deal.split()
        dealt = grid_deal.Deal(tuple(map(int, digits)), int(target), grid_deal.Level(level))
        return grid_rules.replay(dealt, moves)

    def results(self, position: grid_rules.Position) -> Results:
        return Results(score=len(position.attempts), won=position.won)


NINE, GRID = Nine(), Grid()
GAMES: dict[str, Game[Any]] = {game.slug: game for game in (NINE, GRID)}


@dataclass(frozen=True, slots=True)
class Puzzle:
    """Where a deal comes from: a date, or else a practice code."""

    game: Game[Any]
    day: date | None = None
    code: str = ""
    level: str = ""

    @property
    def key(self) -> str:
        """What tells it from the game's other puzzles."""
        return self.day.isoformat() if self.day else f"{self.level} {self.code}".strip()

    @property
    def label(self) -> str:
        return f"#{days.number_of(self.day)}" if self.day else f"practice {self.code}"

    @property
    def url(self) -> str:
        page = "day" if self.day else "practice-round"
        return reverse(f"{self.game.slug}:{page}", args=self.key.split())

    def deal(self) -> str:
        if self.day:
            return self.game.deal(draws.daily_seed(self.game.slug, self.day), self.level)
        return self.game.deal(draws.practice_seed(self.game.slug, self.code), self.level)
