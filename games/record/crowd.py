"""Figures on how all players did on one puzzle. Late and imported rounds are left out."""

import threading
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from django.core.cache import cache
from django.db.models import Avg, Count, Q, QuerySet
from django.db.models.functions import Coalesce

from games.drawing.charts import Bars
from games.game import Puzzle
from games.i18n import format_number, ngettext
from games.models import Round
from games.values import Finish

SMALLEST_CROWD = 20
"""No chart is shown for fewer players, since it could be traced to the people behind it."""

_LARGE_CROWD = 1000
"""From this many rounds on, the tally is cached for a minute."""

IN_THE_CROWD = Q(counted=True, imported=False)
"""Selects the rounds whose results are in the shared figures."""

_scanning = threading.Lock()


def finishes(puzzle: Puzzle) -> Counter[Finish] | None:
    """How many players had each result, or None if too few have finished."""
    key = f"crowd:{puzzle.game.slug}:{puzzle.key}"
    tally: Counter[Finish] | None = cache.get(key)
    if tally is None:
        with _scanning:  # Threads that waited here find the tally in the cache.
            if (tally := cache.get(key)) is None:
                tally, scanned = _scan(puzzle)
                if scanned >= _LARGE_CROWD:
                    cache.set(key, tally, timeout=60)
    return tally if tally.total() >= SMALLEST_CROWD else None


def _scan(puzzle: Puzzle) -> tuple[Counter[Finish], int]:
    """Tallies a puzzle's results. Also returns how many rounds it read, counted or not."""
    rounds = Round.objects.filter(day=puzzle.day, game=puzzle.game.slug)
    of_the_crowd = Count("pk", filter=IN_THE_CROWD)
    rows = rounds.values_list("score", "won", "seconds").annotate(
        of_the_crowd=of_the_crowd, all=Count("pk")
    )
    tally = Counter({Finish(score or 0, won, time): n for score, won, time, n, _ in rows if n})
    return tally, sum(row[-1] for row in rows)


def chart(own: Round, crowd: Counter[Finish]) -> Bars:
    """The chart of all players' results, with the viewer's round marked even if uncounted."""
    caption = ngettext("How {count} player did", "How {count} players did", crowd.total())
    caption = caption.format(count=format_number(crowd.total()))
    finish = Finish(own.score or 0, own.won, own.seconds)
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
    """The rounds that the server saw begun in time, each with that date as `visit`."""
    unchanged = Q(Q(counted=True) | Q(begun_late=False), imported=False)
    rounds = Round.objects.filter(unchanged | Q(first_seen_at__isnull=False))
    return rounds.alias(visit=Coalesce("begun_on", "day"))


def turnout(first: date, last: date) -> dict[tuple[date | None, str], Turnout]:
    """How many began and finished each puzzle in time, keyed by date and game."""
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
