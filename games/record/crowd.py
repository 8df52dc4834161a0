"""How everybody did on one day. Late and imported rounds move none of these figures."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from django.core.cache import cache
from django.db.models import Avg, Count, Q

from games.catalog import Puzzle
from games.drawing.charts import Bars
from games.game import Outcome
from games.models import Round

SMALLEST_CROWD = 20
"""Fewer results than this say little, and could be traced to the people behind them."""

_LARGE_CROWD = 1000
"""One more result cannot be seen among this many, so a tally a minute old will do."""


def outcomes(puzzle: Puzzle) -> Counter[Outcome] | None:
    """How many ended on each (score, won). None until there is a crowd."""
    key = f"crowd:{puzzle.game.slug}:{puzzle.key}"
    tally: Counter[Outcome] | None = cache.get(key)
    if tally is None:
        rounds = Round.objects.filter(
            day=puzzle.day, game=puzzle.game.slug, counted=True, imported=False
        )
        rows = rounds.values_list("score", "won").annotate(count=Count("pk"))
        tally = Counter({(score or 0, won): count for score, won, count in rows})
        if tally.total() >= _LARGE_CROWD:
            cache.set(key, tally, timeout=60)
    return tally if tally.total() >= SMALLEST_CROWD else None


def chart(own: Round, outcomes: Counter[Outcome]) -> Bars:
    caption = f"How {outcomes.total():,} players did"
    return own.rules.crowd_chart(caption, outcomes, (own.score or 0, own.won))


@dataclass(frozen=True, slots=True)
class Turnout:
    players: int
    finished: int
    wins: int
    mean_score: float | None

    @property
    def completion(self) -> float:
        return 100 * self.finished / self.players

    @property
    def solve_rate(self) -> float | None:
        return 100 * self.wins / self.finished if self.finished else None


def turnout(first: date, last: date) -> dict[tuple[date | None, str], Turnout]:
    """By date and game, where anybody began the puzzle while it could still count."""
    rows = (
        Round.objects.filter(day__range=(first, last), imported=False)
        .filter(Q(counted=True) | Q(begun_late=False))
        .values_list("day", "game")
        .annotate(
            players=Count("pk"),
            ended=Count("pk", filter=Q(counted=True)),
            wins=Count("pk", filter=Q(counted=True, won=True)),
            mean_score=Avg("score", filter=Q(counted=True)),
        )
    )
    return {(day, game): Turnout(*figures) for day, game, *figures in rows}
