"""Converts Number Grid's extras to and from forms, history files and friends' links."""

from collections.abc import Mapping
from dataclasses import replace

from games.engines.errors import MalformedError
from games.engines.grid import extras
from games.engines.grid.chains import Chain, shape_of
from games.engines.grid.extras import MOST_HINTS, OVER_AN_HOUR, Extras
from games.engines.grid.rules import Position
from games.i18n import gettext

TAIL = 4
"""How many hex digits a link adds to the moves: three for the time, and one for the rest."""
_NO_TIME = 0xFFF
_TOTAL_HIDDEN = 4


def asked_for(position: Position, held: Extras, form: Mapping[str, str]) -> Extras | None:
    """The round's extras after a no-JavaScript form, or None if the form holds a move."""
    if "hint" in form:
        counts = {str(count): count for count in range(MOST_HINTS + 1)}
        return extras.with_hints(position, held, counts.get(form["hint"], 0))
    if "found" in form:
        return extras.with_find(position, held, _chain(form["found"]))
    return replace(held, hunt_ended=True) if "give_up" in form else None


def _chain(text: str) -> Chain:
    tiles = text.split("-")
    if not all(tile.isdecimal() and len(tile) <= 2 for tile in tiles):
        raise MalformedError(gettext("Pick four tiles first."))
    return tuple(map(int, tiles))


def as_json(position: Position, held: Extras) -> dict[str, object]:
    """The extras as keys for a history file. A key with nothing to say is left out."""
    found = [shape_of(position.deal.solutions[place]) for place in sorted(held.found)]
    keys = {"hints": held.hints, "found": found, "hunt_ended": held.hunt_ended}
    time = {} if held.seconds is None else {"seconds": held.seconds}
    return time | {key: value for key, value in keys.items() if value}


def from_json(position: Position, entry: Mapping[str, object]) -> Extras:
    seconds, hints = entry.get("seconds"), entry.get("hints", 0)
    found, ended = entry.get("found", []), entry.get("hunt_ended", False)
    if seconds is not None and (type(seconds) is not int or seconds < 0):
        raise MalformedError(gettext('"seconds" is not a whole number.'))
    if type(hints) is not int or not 0 <= hints <= MOST_HINTS:
        refusal = gettext('"hints" is not a number from 0 to {most}.')
        raise MalformedError(refusal.format(most=MOST_HINTS))
    if type(ended) is not bool:
        raise MalformedError(gettext('"hunt_ended" is not true or false.'))
    shapes = [list(shape_of(chain)) for chain in position.deal.solutions] if found else []
    if type(found) is not list or any(each not in shapes for each in found):
        raise MalformedError(
            gettext('"found" is not a list of solutions, each with its tiles in order.')
        )
    time = None if seconds is None else min(seconds, OVER_AN_HOUR)
    return Extras(time, hints, frozenset(map(shapes.index, found)), ended)


def as_tail(held: Extras, *, total_seen: bool) -> str:
    time = _NO_TIME if held.seconds is None else held.seconds
    return f"{time:03x}{held.hints + (0 if total_seen else _TOTAL_HIDDEN):x}"


def from_tail(tail: str) -> tuple[Extras, bool]:
    """Decodes a link's last digits into extras, and whether the running total was seen."""
    time, rest = divmod(int(tail, 16), 16)
    hidden, hints = divmod(rest, _TOTAL_HIDDEN)
    return Extras(None if time > OVER_AN_HOUR else time, hints), not hidden
