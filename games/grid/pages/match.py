"""Number Grid's match: a board at each level, for one total time."""

from collections.abc import Sequence

from django.utils.functional import cached_property

from games.engines.grid import share
from games.engines.grid.extras import Extras, format_time
from games.engines.grid.rules import Deal, Level
from games.grid import drawing
from games.grid.game import GRID
from games.i18n import gettext
from games.models import MatchWin, Round
from games.play.match import Match, Outcome

PENALTY = 15
"""The seconds that a miss or a hint adds."""


def _penalty(round_: Round) -> int:
    return PENALTY * (len(round_.played) - 1 + Extras.read(round_.extras).hints)


def _seconds(round_: Round) -> int | None:
    return None if round_.seconds is None else round_.seconds + _penalty(round_)


def _figure(round_: Round) -> str:
    """A finished board's time with its penalty, or else whether it was solved."""
    if (seconds := _seconds(round_)) is None:
        return "✓" if round_.won else "✕"
    return format_time(seconds)


class GridMatch(Match):
    game = GRID
    levels = tuple(Level)
    penalty = PENALTY

    @cached_property
    def total(self) -> int | None:
        times = [each for each in map(_seconds, self.finished) if each is not None]
        return sum(times) if len(times) == len(self.finished) else None

    @property
    def seconds(self) -> int | None:
        return self.total

    @property
    def time(self) -> str:
        return format_time(self.total) if self.total else ""

    @property
    def outcome(self) -> Outcome:
        return Outcome.WON if self.finished[-1].won else Outcome.LOST

    @property
    def share_lines(self) -> list[str]:
        boards = " · ".join(map(_figure, self.finished))
        return [share.TIME.format(time=self.time), boards] if self.time else [boards]

    @classmethod
    def record(cls, wins: Sequence[MatchWin]) -> dict[str, object]:
        best = min((each.seconds for each in wins), default=None)
        return {"seconds": best, "time": best and format_time(best)}

    @property
    def card(self) -> list[tuple[str, str]]:
        """Each level, with its result so far."""
        figures = dict(enumerate(map(_figure, self.finished)))
        return [(level.label, figures.get(index, "")) for index, level in enumerate(Level)]

    @property
    def summary(self) -> dict[str, object]:
        solved = sum(each.won for each in self.finished)
        headline, figure, beside = gettext("You solved all four!"), self.time, ""
        others = [each.seconds for each in self.wins if each.seconds != self.total]
        if self.outcome == Outcome.LOST:
            headline = gettext("Good try!")
        if self.total is None:
            figure = gettext("{count} of {total}").format(count=solved, total=len(Level))
        elif others and self.total < min(others):
            headline = gettext("Your best yet!")
            beside = gettext("was {time}").format(time=format_time(min(others)))
        elif others:
            beside = gettext("your best is {time}").format(time=format_time(min(others)))
        rounds = [*map(_row, self.finished)]
        return {"headline": headline, "figure": figure, "beside": beside, "rounds": rounds}


def _row(round_: Round) -> dict[str, object]:
    deal, penalty = Deal.read(round_.deal), _penalty(round_)
    return {
        "board": drawing.picture(deal.digits, round_.played[-1] if round_.won else ()),
        "level": deal.level.label,
        "figure": _figure(round_),
        "penalty": format_time(penalty) if penalty and round_.seconds is not None else "",
    }
