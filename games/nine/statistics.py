"""Snug Nine's figures and charts: a player's own, and a day's crowd."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import fmean

from django.utils.formats import date_format

from games.drawing.charts import Bar, Bars, Curve, Point, Stat, bands, share_beaten
from games.engines.nine.board import LINES, Pattern, pattern_of
from games.engines.nine.coach import MOST_STARS, stars
from games.engines.nine.rules import format_digits
from games.i18n import format_number, format_percent, gettext, gettext_noop, ngettext, pgettext
from games.values import Finish, PastRound, Summary

_MOST_POINTS, _MOST_REPLAYED = 40, 365
_ALL_LINES = "".join(f"{format_digits(line.squares)} " for line in LINES)
"""The squares of every line: `012 345 …`."""
_PLURALS = {
    Pattern.TRIPLE: gettext_noop("Triples"),
    Pattern.RUN: gettext_noop("Runs"),
    Pattern.TEN: gettext_noop("Tens"),
    Pattern.PAIR: gettext_noop("Pairs"),
}


def summary(rounds: Sequence[PastRound]) -> Summary:
    scores, skills = [each.score for each in rounds], [each.skill or 0 for each in rounds]
    shares = [100 * each.score / (each.best_score or 1) for each in rounds]
    five_stars = sum(n for skill, n in Counter(skills).items() if stars(skill) == MOST_STARS)
    proud_of = [
        Stat(gettext("Best score"), max(scores)),
        Stat(gettext("Five-star games"), five_stars),
        Stat(gettext("Perfect boards"), shares.count(100)),
    ]
    more = [
        Stat(gettext("Average score"), f"{fmean(scores):.0f}"),
        Stat(gettext("Of the best possible"), format_percent(fmean(shares))),
        Stat(gettext("Skill, out of 100"), f"{fmean(skills):.0f}"),
    ]
    curves = [_skill_by_day(rounds, skills)] if len(rounds) > 1 else []
    charts: list[Bars | Curve] = [*curves, _patterns(rounds[-_MOST_REPLAYED:])]
    return Summary([each for each in proud_of if each.value], charts, more)


def _skill_by_day(rounds: Sequence[PastRound], skills: Sequence[int]) -> Curve:
    """A long history is averaged in equal groups of games."""
    caption, size = gettext("Skill, out of 100"), ceil(len(rounds) / _MOST_POINTS)
    points = []
    for end in range(len(rounds) % size + size, len(rounds) + 1, size):
        mean, last = fmean(skills[end - size : end]), rounds[end - 1].day
        label = date_format(last, pgettext("date format", "j M Y"))
        points.append(Point(label, mean, f"{mean:.0f}"))
    if size > 1:
        caption = ngettext(
            "{caption} (each dot is {count} game)", "{caption} (each dot is {count} games)", size
        ).format(caption=caption, count=size)
    return Curve(caption, points, limits=(0, 100))


def _patterns(rounds: Sequence[PastRound]) -> Bars:
    """Equal lines are tallied first, so that there are only 216 kinds to judge."""
    dice_on_squares = (str.maketrans(each.moves, each.deal) for each in rounds)
    lines = "".join(map(_ALL_LINES.translate, dice_on_squares)).split()
    made = Counter[Pattern]()
    for dice, count in Counter(lines).items():
        made[pattern_of(tuple(map(int, dice)))] += count
    bars = [
        Bar(gettext(name), made[p], format_number(made[p]), p.word) for p, name in _PLURALS.items()
    ]
    count = len(rounds)
    caption = ngettext("Patterns in your last game", "Patterns in your last {count} games", count)
    return Bars(caption.format(count=count), bars)


def score_bands(caption: str, crowd: Counter[Finish], own: Finish) -> Bars:
    scores = Counter({finish.score: players for finish, players in crowd.items()})
    beaten = sum(players for score, players in scores.items() if score < own.score)
    return Bars(caption, bands(scores, own.score, str), note=share_beaten(beaten, scores.total()))
