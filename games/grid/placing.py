"""Ranks a round of Number Grid among friends: wins first, then by attempts, hints and time."""

from math import inf

from games.engines.grid.extras import Extras, format_hints, format_time
from games.engines.grid.rules import Position
from games.i18n import gettext, ngettext
from games.values import Placing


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
