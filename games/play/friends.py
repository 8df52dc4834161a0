"""The friends at a puzzle's table, in order, each with the name that pages call them by."""

from dataclasses import dataclass, field
from itertools import count

from games.engines import nicknames
from games.game import Puzzle
from games.i18n import gettext, gettext_noop
from games.play.friend_links import Seat
from games.values import Placing, Played

ONLY_FRIEND = gettext_noop("Your friend")
_NUMBERED = gettext_noop("Friend {number}")


@dataclass(frozen=True, slots=True)
class Friend:
    seat: Seat
    label: str
    """Their nickname, safe to put in a sentence, or else words that stand in for it."""
    placing: Placing = field(compare=False)
    played_the_same: bool
    """Whether their round is exactly the player's."""

    @property
    def sentence(self) -> str:
        return self.placing.sentence.replace("{name}", self.label)


def ranked(puzzle: Puzzle, seats: list[Seat], own: Played) -> list[Friend]:
    """The best first. Neither the order nor the labels depend on which link came first."""
    game, numbers = puzzle.game, count(1)

    def label(seat: Seat) -> str:
        if seat.name:
            return nicknames.isolated(seat.name)
        return gettext(_NUMBERED if len(seats) > 1 else ONLY_FRIEND).format(number=next(numbers))

    placings = {seat: game.placing(seat.played) for seat in seats}
    return [
        Friend(seat, label(seat), placings[seat], game.payload(seat.played) == game.payload(own))
        for seat in sorted(seats, key=lambda seat: (placings[seat].rank, seat))
    ]
