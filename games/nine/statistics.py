"""Snug Nine's figures and charts: a player's own, and a day's crowd."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from operator import attrgetter
from statistics import fmean

import numpy as np
from django.utils.formats import date_format
from numpy.typing import NDArray

from games.drawing.bands import bands, share_beaten
from games.drawing.charts import Bar, Bars, Curve, Point, Stat
from games.engines.nine.board import LINES
from games.engines.nine.coach import MOST_STARS, stars
from games.engines.nine.scoring import Pattern, pattern_of
from games.i18n import format_number, format_percent, gettext, gettext_noop, ngettext, pgettext
from games.values import Finish, PastRound, Summary

_MOST_POINTS = 40
_PLURALS = {
    Pattern.TRIPLE: gettext_noop("Triples"),
    Pattern.RUN: gettext_noop("Runs"),
    Pattern.TEN: gettext_noop("Tens"),
    Pattern.PAIR: gettext_noop("Pairs"),
}


# A long history makes thousands of these, and a frozen one takes three times as long to make.
@dataclass(unsafe_hash=True, slots=True)
class NineDay:
    day: date
    score: int
    share_of_best: float
    skill: int


@dataclass(frozen=True, slots=True)
class NineFigures:
    days: list[NineDay]
    patterns: Counter[Pattern]

    @property
    def average(self) -> float:
        return fmean([day.score for day in self.days])

    @property
    def best(self) -> int:
        return max(day.score for day in self.days)

    @property
    def share_of_best(self) -> float:
        return fmean([day.share_of_best for day in self.days])

    @property
    def skill(self) -> float:
        return fmean([day.skill for day in self.days])


def figures_of(rounds: Sequence[PastRound]) -> NineFigures:
    days = [
        NineDay(each.day, each.score, 100 * each.score / (each.best_score or 1), each.skill or 0)
        for each in rounds
    ]
    return NineFigures(days, _patterns_made(rounds))


def _patterns_made(rounds: Sequence[PastRound]) -> Counter[Pattern]:
    """Counts the patterns in many rounds. NumPy tallies the lines, so only 216 kinds are judged."""
    squares, dice = _digits(each.moves for each in rounds), _digits(each.deal for each in rounds)
    boards = np.take_along_axis(dice, squares.argsort(), axis=1)
    kinds = np.bincount((boards[:, [line.squares for line in LINES]] @ (100, 10, 1)).ravel())
    made = Counter[Pattern]()
    for kind in kinds.nonzero()[0]:
        made[pattern_of(tuple(map(int, str(kind))))] += int(kinds[kind])
    return made


def _digits(texts: Iterable[str]) -> NDArray[np.uint8]:
    """Turns strings of nine digits into the rows of an array."""
    return (np.frombuffer("".join(texts).encode(), np.uint8) - ord("0")).reshape(-1, 9)


def summary(figures: NineFigures) -> Summary:
    proud_of = [
        Stat(gettext("Best score"), figures.best),
        Stat(
            gettext("Five-star games"), sum(stars(day.skill) == MOST_STARS for day in figures.days)
        ),
        Stat(gettext("Perfect boards"), sum(day.share_of_best == 100 for day in figures.days)),
    ]
    more = [
        Stat(gettext("Average score"), f"{figures.average:.0f}"),
        Stat(gettext("Of the best possible"), format_percent(figures.share_of_best)),
        Stat(gettext("Skill, out of 100"), f"{figures.skill:.0f}"),
    ]
    curves = [
        over_time(
            gettext("Score, as % of the best possible"), figures.days, attrgetter("share_of_best")
        ),
        over_time(gettext("Skill, out of 100"), figures.days, attrgetter("skill")),
    ]
    charts: list[Bars | Curve] = [*curves] if len(figures.days) > 1 else []
    return Summary([each for each in proud_of if each.value], [*charts, patterns(figures)], more)


def over_time(caption: str, days: list[NineDay], value: Callable[[NineDay], float]) -> Curve:
    """A chart of a percentage by day. A long history is averaged in equal groups of games."""
    size = ceil(len(days) / _MOST_POINTS)
    points = []
    for start in range(len(days) % size, len(days), size):
        group = days[start : start + size]
        mean, last = fmean([*map(value, group)]), group[-1].day
        label = date_format(last, pgettext("date format", "j M Y"))
        points.append(Point(label, mean, f"{mean:.0f}"))
    if size > 1:
        caption = ngettext(
            "{caption} (each dot is {count} game)", "{caption} (each dot is {count} games)", size
        ).format(caption=caption, count=size)
    return Curve(caption, points, limits=(0, 100))


def patterns(figures: NineFigures) -> Bars:
    made = [(each, figures.patterns[each]) for each in _PLURALS]
    bars = [Bar(gettext(_PLURALS[each]), n, format_number(n), each.word) for each, n in made]
    return Bars(gettext("Patterns made"), bars)


def score_bands(caption: str, crowd: Counter[Finish], own: Finish) -> Bars:
    scores = Counter({finish.score: players for finish, players in crowd.items()})
    beaten = sum(players for score, players in scores.items() if score < own.score)
    return Bars(caption, bands(scores, own.score, str), note=share_beaten(beaten, scores.total()))
