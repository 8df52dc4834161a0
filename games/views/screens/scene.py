"""A round in front of a player."""

import re
from dataclasses import dataclass

from games.catalog import Move, Puzzle
from games.engines.errors import MalformedError, RulesError
from games.models import Round
from games.record.moves import StaleError
from games.views.visit import Visit


@dataclass(frozen=True, slots=True)
class Scene:
    visit: Visit
    puzzle: Puzzle
    round: Round
    address: str
    """Where its moves are sent."""
    refusal: RulesError | None = None
    preview: bool = False
    """A staff play-test, which no record will hold."""

    @property
    def refused_move(self) -> str:
        """The move as it was sent, if it was refused but is still worth mending."""
        mendable = self.refusal and not isinstance(self.refusal, StaleError)
        return self.visit.request.POST.get("move", "") if mendable else ""

    @property
    def link(self) -> str:
        """The address that gives a friend the same puzzle."""
        return self.visit.request.build_absolute_uri(self.puzzle.url)


def read_cells(text: str) -> Move:
    """Squares or tiles as forms send them: `4`, or `0-1-5-6`."""
    if not re.fullmatch(r"([0-9]{1,2}(-[0-9]{1,2}){0,15})?", text):
        raise MalformedError("That is not a move. Please choose on the board.")
    return tuple(map(int, text.split("-"))) if text else ()


def spell_cells(cells: Move) -> str:
    return "-".join(map(str, cells))
