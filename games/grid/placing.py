"""Ranks a round of Number Grid among friends: wins first, then by attempts, hints and time."""

from math import inf

from games.engines.grid.extras import Extras, format_hints, format_time
from games.engines.grid.rules import Position
from games.values import Placing


def placing_of(position: Position, extras: Extras) -> Placing:
    attempts = len(position.attempts)
    rank = (
        not position.won,
        attempts,
        extras.hints,
        inf if extras.seconds is None else extras.seconds,
    )
    notes = [
        f"{attempts} attempts" if position.won and attempts > 1 else "",
        format_hints(extras.hints),
    ]
    if not position.won:
        figure, sentence = "Missed", "{name} missed it."
    elif extras.seconds is None:
        figure, sentence = "Solved", "{name} solved it."
    else:
        figure = format_time(extras.seconds)
        sentence = f"{{name}} solved it in {figure}."
    return Placing(
        figure, sentence, rank, can_win=position.won, note=" · ".join(filter(None, notes))
    )
