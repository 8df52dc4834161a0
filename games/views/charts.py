"""Turns figures into the charts that show them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from games.catalog import GRID
from games.drawing.charts import Bar, Bars, Curve, Point
from games.engines.english import counted
from games.engines.grid.rules import ATTEMPTS
from games.engines.nine.coach import Review
from games.engines.nine.figures import shown
from games.engines.nine.scoring import Pattern
from games.models import Round
from games.record.statistics import GridFigures, NineDay, NineFigures

_MOST_POINTS = 40
_SCORE_BANDS = ((0, 29), (30, 44), (45, 59), (60, 74), (75, 89), (90, 200))


def expected_score(review: Review) -> Curve:
    start = shown(review.moves[0].before)
    points = [Point("Start", float(start), str(start))]
    for move in review.moves:
        after = shown(move.after)
        label = f"Die {move.index + 1}"
        points.append(Point(label, float(after), str(after), flagged=move is review.costliest))
    return Curve("Your expected score after each die", points)


def over_time(caption: str, days: list[NineDay], value: Callable[[NineDay], float]) -> Curve:
    """A percentage by day. A long history is averaged into equal stretches."""
    size = -(-len(days) // _MOST_POINTS)
    points = []
    for start in range(0, len(days), size):
        stretch = days[start : start + size]
        mean, last = fmean(map(value, stretch)), stretch[-1].day
        points.append(Point(f"{last.day} {last:%b %Y}", mean, f"{mean:.0f}"))
    averaged = f", averaged over {size} games" if size > 1 else ""
    return Curve(caption + averaged, points, limits=(0, 100))


def patterns(figures: NineFigures) -> Bars:
    made = [(each.word, figures.patterns[each]) for each in Pattern if each]
    return Bars("Patterns made", [Bar(f"{word.title()}s", n, str(n), word) for word, n in made])


def attempts(caption: str, outcomes: Counter[tuple[int, bool]], own: Round | None = None) -> Bars:
    labels = {(n, True): counted(n, "attempt") for n in range(1, ATTEMPTS + 1)}
    labels[ATTEMPTS, False] = "Missed"
    mine = own and (own.score, own.won)
    *hits, missed = (_bar(label, outcomes[key], key == mine) for key, label in labels.items())
    return Bars(caption, [*hits, replace(missed, tone=missed.tone or "missed")])


def levels(figures: GridFigures) -> Bars:
    results = [(level, figures.won_at[level], figures.played_at[level]) for level in GRID.levels]
    bars = [Bar(level.title(), won / n, f"{won} of {n}") for level, won, n in results if n]
    return Bars("Solved, by level", bars, full=1)


def crowd(own: Round, outcomes: Counter[tuple[int, bool]]) -> Bars:
    caption = f"How {outcomes.total():,} players did"
    if own.rules is GRID:
        return attempts(caption, outcomes, own)
    bars = []
    for low, high in _SCORE_BANDS:
        players = sum(count for (score, _), count in outcomes.items() if low <= score <= high)
        bars.append(_bar(f"{low}–{high}", players, own.score in range(low, high + 1)))
    return Bars(caption, bars)


def _bar(label: str, count: int, own: bool) -> Bar:
    return Bar(f"{label} (you)" if own else label, count, f"{count:,}", "you" * own)
