"""Number Grid's figures and charts: a player's own, their place among friends, and the crowd's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from statistics import median

from games.drawing.charts import Bar, Bars, Stat, bands, count_bar, share_beaten
from games.engines.grid.extras import Extras, format_hints, format_time
from games.engines.grid.rules import ATTEMPTS, Deal, Level, Position, level_on
from games.i18n import gettext, ngettext, pgettext
from games.values import Finish, Outcome, PastRound, Placing, Summary, outcomes_of

USUAL_FROM, USUAL_OVER = 3, 10
"""A usual time is told once there are this many timed wins, and is of the latest this many."""


def usual_time(times: Sequence[int]) -> int:
    """The median of the latest times, which are given the earliest first."""
    return round(median(times[-USUAL_OVER:]))


def format_attempts(count: int) -> str:
    return ngettext("{count} attempt", "{count} attempts", count).format(count=count)


def placing_of(position: Position, extras: Extras) -> Placing:
    attempts = len(position.attempts)
    rank = (
        not position.won,
        attempts,
        extras.hints,
        inf if extras.seconds is None else extras.seconds,
    )
    notes = [
        format_attempts(attempts) if position.won and attempts > 1 else "",
        format_hints(extras.hints),
    ]
    if not position.won:
        figure, sentence = gettext("Missed"), gettext("{name} missed it.")
    elif extras.seconds is None:
        figure, sentence = gettext("Solved"), gettext("{name} solved it.")
    else:
        figure = format_time(extras.seconds)
        sentence = gettext("{name} solved it in {time}.").format(name="{name}", time=figure)
    return Placing(
        figure, sentence, rank, can_win=position.won, note=" · ".join(filter(None, notes))
    )


@dataclass(frozen=True, slots=True)
class GridFigures:
    played_at: Counter[str]
    won_at: Counter[str]
    """How many rounds were won at each level."""
    outcomes: Counter[Outcome]
    """How many rounds there were with each number of attempts, won or lost."""

    @property
    def played(self) -> int:
        return self.played_at.total()

    @property
    def win_rate(self) -> float:
        return 100 * self.won_at.total() / self.played


def figures_of(rounds: Sequence[PastRound]) -> GridFigures:
    figures = GridFigures(Counter(), Counter(), Counter())
    kinds = Counter([(level_on(each.day), each.score, each.won) for each in rounds])
    for (level, score, won), count in kinds.items():
        figures.played_at[level] += count
        figures.outcomes[score, won] += count
        if won:
            figures.won_at[level] += count
    return figures


def summary(rounds: Sequence[PastRound]) -> Summary:
    times = [each.seconds for each in rounds if each.seconds is not None]
    proud_of = [
        Stat(pgettext("how many puzzles", "Solved"), sum(each.won for each in rounds)),
        Stat(gettext("Best time"), format_time(min(times)) if times else ""),
        Stat(gettext("Times you found them all"), sum(map(is_cleared, rounds))),
    ]
    return Summary([each for each in proud_of if each.value], _times(rounds))


def is_cleared(past: PastRound) -> bool:
    """Whether every solution was found. An expert board has only one, so any win clears it."""
    if not (found := _count_found(past.extras)):
        return past.won and level_on(past.day) is Level.EXPERT
    return found + 1 == _count_solutions(past.deal)


@lru_cache(maxsize=4096)
def _count_found(extras: str) -> int:
    return len(Extras.read(extras).found)


@lru_cache(maxsize=8192)
def _count_solutions(deal: str) -> int:
    """How many solutions a deal has.

    It is cached, since every player of a date has the same deal.
    """
    return len(Deal.read(deal).solutions)


def _times_by_level(rounds: Sequence[PastRound]) -> dict[Level, list[int]]:
    times: dict[Level, list[int]] = {level: [] for level in Level}
    for each in rounds:
        if each.seconds is not None:
            times[level_on(each.day)].append(each.seconds)
    return times


def _times(rounds: Sequence[PastRound]) -> list[Bars]:
    bars = []
    for level, times in _times_by_level(rounds).items():
        if times:
            typical = usual_time(times)
            text = gettext("{usual}, best {best}").format(
                usual=format_time(typical), best=format_time(min(times))
            )
            bars.append(Bar(level.label, typical, text))
    return [Bars(gettext("Your usual time at each level"), bars)] if bars else []


def personal_best(latest: PastRound, earlier: Sequence[PastRound]) -> str:
    level = level_on(latest.day)
    times = _times_by_level(earlier)[level]
    is_best = latest.seconds is not None and times and latest.seconds < min(times)
    return gettext("Your best time at this level!") if is_best else ""


def crowd_chart(caption: str, crowd: Counter[Finish], own: Finish) -> Bars:
    """A chart of all players' times, or of their attempts if fewer than half were timed."""
    times = Counter[int]()
    for finish, players in crowd.items():
        if finish.seconds is not None:
            times[finish.seconds] += players
    outcomes = outcomes_of(crowd)
    missed = outcomes[ATTEMPTS, False]
    if 2 * times.total() < crowd.total() - missed or not times:
        slower = sum(n for (spent, won), n in outcomes.items() if not won or spent > own.score)
        note = share_beaten(slower, crowd.total()) if own.won else ""
        return replace(by_attempts(caption, outcomes, (own.score, own.won)), note=note)

    bars, note = bands(times, own.seconds, format_time), ""
    if untimed := crowd.total() - missed - times.total():
        bars.append(count_bar(gettext("Not timed"), untimed, own=own.won and own.seconds is None))
    bars.append(count_bar(gettext("Missed"), missed, own=not own.won, tone="missed"))
    if own.seconds is not None:
        slower = sum(players for time, players in times.items() if time > own.seconds)
        note = share_beaten(slower + missed, times.total() + missed)
        if untimed:
            note += " " + gettext("That does not include wins with no time.")
    return Bars(caption, bars, note=note)


def by_attempts(caption: str, outcomes: Counter[Outcome], own: Outcome | None = None) -> Bars:
    hits = [
        count_bar(format_attempts(spent), outcomes[spent, True], own=own == (spent, True))
        for spent in range(1, ATTEMPTS + 1)
    ]
    loss = ATTEMPTS, False
    missed = count_bar(gettext("Missed"), outcomes[loss], own=own == loss, tone="missed")
    return Bars(caption, [*hits, missed])


def levels(figures: GridFigures) -> Bars:
    results = [(level, figures.won_at[level], figures.played_at[level]) for level in Level]
    text = gettext("{count} of {total}")
    bars = [
        Bar(level.label, won / n, text.format(count=won, total=n)) for level, won, n in results if n
    ]
    return Bars(gettext("Solved at each level"), bars, full=1)
