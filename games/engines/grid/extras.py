"""A round's extras: its time, its hints, and the hunt for other solutions after a win."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.engines.errors import IllegalError, MalformedError
from games.engines.grid.rules import Chain, Position, shape_of
from games.i18n import gettext, gettext_noop, ngettext

MOST_HINTS = 3
OVER_AN_HOUR = 3601

ALREADY_FOUND = gettext_noop("You have found that one already.")
NOT_A_SOLUTION = gettext_noop("{total} is {gap}. Wrong tries cost nothing here.")

_SPELLING = re.compile(r"(?:s([0-9]{1,9}))?(?:h([1-3]))?(?:f([0-9]{1,2}(?:\.[0-9]{1,2})*))?(x)?")

TAIL = 4
"""How many hex digits a link adds to the moves: three for the time, and one for the rest."""
_NO_TIME = 0xFFF
_TOTAL_HIDDEN = 4


@dataclass(frozen=True, slots=True)
class Extras:
    seconds: int | None = None
    hints: int = 0
    """How many hints were taken before the round ended."""
    found: frozenset[int] = frozenset()
    """The indexes in `Deal.solutions` of those found in the hunt, without the winning one."""
    hunt_ended: bool = False

    @classmethod
    def read(cls, spelt: str) -> "Extras":
        """Parses stored extras, such as `s41h2f0.3x`. Any part may be absent."""
        if not (match := _SPELLING.fullmatch(spelt)):
            raise MalformedError(
                gettext("{text} is not a time, hints and a hunt.").format(text=repr(spelt[:40]))
            )
        seconds, hints, found, ended = match.groups()
        places = frozenset(map(int, found.split("."))) if found else frozenset()
        return cls(
            min(int(seconds), OVER_AN_HOUR) if seconds else None,
            int(hints or 0),
            places,
            bool(ended),
        )

    @property
    def encoded(self) -> str:
        parts = {
            f"s{self.seconds}": self.seconds is not None,
            f"h{self.hints}": self.hints,
            f"f{'.'.join(map(str, sorted(self.found)))}": self.found,
            "x": self.hunt_ended,
        }
        return "".join(part for part, is_there in parts.items() if is_there)

    def joined(self, other: "Extras") -> "Extras":
        """Merges two copies of one round's extras. Their order makes no difference."""
        times = [each.seconds for each in (self, other) if each.seconds is not None]
        return Extras(
            seconds=max(times, default=None),
            hints=max(self.hints, other.hints),
            found=self.found | other.found,
            hunt_ended=self.hunt_ended or other.hunt_ended,
        )

    def fitted(self, position: Position) -> "Extras":
        """These extras without what the position cannot have: only a win has a time or a hunt."""
        if not position.won:
            return Extras(hints=self.hints)
        if not self.found:
            return self
        if max(self.found) >= len(position.deal.solutions):
            raise IllegalError(
                gettext("The hunt has found a solution that this board does not have.")
            )
        return replace(self, found=self.found - {place_of(position, position.attempts[-1].chain)})


def place_of(position: Position, chain: Chain) -> int:
    """The index of a chain's shape among the deal's solutions."""
    return [*map(shape_of, position.deal.solutions)].index(shape_of(chain))


def unfound(position: Position, extras: Extras) -> list[Chain]:
    won_with = {place_of(position, position.attempts[-1].chain)} if position.won else set()
    found = extras.found | won_with
    return [chain for place, chain in enumerate(position.deal.solutions) if place not in found]


def can_hunt(position: Position, extras: Extras) -> bool:
    return position.won and not extras.hunt_ended and bool(unfound(position, extras))


def hinted(position: Position, extras: Extras, count: int) -> Chain:
    """The tiles that `count` hints mark: the first tiles of one unfound solution."""
    return next(iter(unfound(position, extras)), ())[: min(count, MOST_HINTS)]


def with_hints(position: Position, extras: Extras, count: int) -> Extras:
    """The extras with at least `count` hints. A repeated request therefore takes no second hint."""
    if position.finished:
        raise IllegalError(gettext("This round is over."))
    return replace(extras, hints=min(MOST_HINTS, max(extras.hints, count)))


def with_find(position: Position, extras: Extras, chain: Chain) -> Extras:
    if not can_hunt(position, extras):
        raise IllegalError(gettext("There is no hunt going on."))
    (tried,) = Position(position.deal).submit(chain).attempts
    if tried.miss:
        raise IllegalError(gettext(NOT_A_SOLUTION).format(total=tried.total, gap=tried))
    if shape_of(chain) not in map(shape_of, unfound(position, extras)):
        raise IllegalError(gettext(ALREADY_FOUND))
    return replace(extras, found=extras.found | {place_of(position, chain)})


def format_time(seconds: int) -> str:
    """Formats seconds as `0:41`, or as "over an hour"."""
    if seconds >= OVER_AN_HOUR:
        return gettext("over an hour")
    return f"{seconds // 60}:{seconds % 60:02}"


def format_hints(count: int) -> str:
    return ngettext("{count} hint", "{count} hints", count).format(count=count) if count else ""


def asked_for(position: Position, held: Extras, form: Mapping[str, str]) -> Extras | None:
    """The round's extras after a no-JavaScript form, or None if the form holds a move."""
    if "hint" in form:
        counts = {str(count): count for count in range(MOST_HINTS + 1)}
        return with_hints(position, held, counts.get(form["hint"], 0))
    if "found" in form:
        return with_find(position, held, _chain(form["found"]))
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
