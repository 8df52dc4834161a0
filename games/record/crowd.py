"""How everybody did on one day. Late and imported rounds move none of these figures."""

import threading
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from django.core.cache import cache
from django.db.models import Avg, Count, Q, QuerySet
from django.db.models.functions import Coalesce

from games.drawing.charts import Bars
from games.game import Puzzle
from games.models import Round
from games.values import Finish

SMALLEST_CROWD = 20
"""Fewer results than this say little, and could be traced to the people behind them."""

_LARGE_CROWD = 1000
"""One more result cannot be seen among this many, so a tally a minute old will do."""

IN_THE_CROWD = Q(counted=True, imported=False)
"""Selects the rounds whose results are in the shared figures."""

_scanning = threading.Lock()


def finishes(puzzle: Puzzle) -> Counter[Finish] | None:
    """How many ended in each way. None until there is a crowd."""
    key = f"crowd:{puzzle.game.slug}:{puzzle.key}"
    tally: Counter[Finish] | None = cache.get(key)
    if tally is None:
        with _scanning:  # Whoever waits here finds the answer ready.
            if (tally := cache.get(key)) is None:
                tally, scanned = _scan(puzzle)
                if scanned >= _LARGE_CROWD:
                    cache.set(key, tally, timeout=60)
    return tally if tally.total() >= SMALLEST_CROWD else None


def _scan(puzzle: Puzzle) -> tuple[Counter[Finish], int]:
    """Also says how many rounds that took, whether or not they are of the crowd."""
    rounds = Round.objects.filter(day=puzzle.day, game=puzzle.game.slug)
    of_the_crowd = Count("pk", filter=IN_THE_CROWD)
    rows = rounds.values_list("score", "won", "seconds").annotate(
        of_the_crowd=of_the_crowd, all=Count("pk")
    )
    tally = Counter({Finish(score or 0, won, time): n for score, won, time, n, _ in rows if n})
    return tally, sum(row[-1] for row in rows)


def chart(own: Round, crowd: Counter[Finish]) -> Bars:
    """A round that is not one of the crowd is set among them all the same."""
    caption, finish = (
        f"How {crowd.total():,} players did",
        Finish(own.score or 0, own.won, own.seconds),
    )
    is_among_them = own.counted and not own.imported and finish in crowd
    drawn = own.rules.crowd_chart(caption, crowd, finish)
    if is_among_them:
        return drawn
    return replace(
        drawn, note=own.rules.crowd_chart(caption, crowd + Counter([finish]), finish).note
    )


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


def begun_on_time() -> QuerySet[Round]:
    """The rounds that the server saw begun in time, each with that time as `visit`."""
    unchanged = Q(Q(counted=True) | Q(begun_late=False), imported=False)
    rounds = Round.objects.filter(unchanged | Q(first_seen_at__isnull=False))
    return rounds.alias(visit=Coalesce("first_seen_at", "began_at"))


def turnout(first: date, last: date) -> dict[tuple[date | None, str], Turnout]:
    """By date and game, where anybody began the puzzle while it could still count."""
    rows = (
        begun_on_time()
        .filter(day__range=(first, last))
        .values_list("day", "game")
        .annotate(
            players=Count("pk"),
            ended=Count("pk", filter=IN_THE_CROWD),
            wins=Count("pk", filter=IN_THE_CROWD & Q(won=True)),
            mean_score=Avg("score", filter=IN_THE_CROWD),
        )
    )
    return {(day, game): Turnout(*figures) for day, game, *figures in rows}
