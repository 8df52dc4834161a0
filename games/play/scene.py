"""The input and output of a game's screen function: a `Scene` goes in, and a `Screen` comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from django.http import HttpResponse
from django.utils.functional import cached_property

from games.engines.errors import RulesError
from games.game import Puzzle
from games.models import Round
from games.play.match import Match
from games.play.seats import PARAMETER, Seat
from games.play.table import Friend, Table
from games.record.moves import StaleError
from games.web.visit import Visit


@dataclass(frozen=True)
class Scene:
    """One visitor's round of one puzzle, in one request."""

    visit: Visit
    puzzle: Puzzle
    round: Round
    address: str
    """The URL that the round's moves are posted to."""
    refusal: RulesError | None = None
    """Why the posted move was refused, if it was."""
    preview: bool = False
    """Whether this is a staff play-test, which is never saved in a record."""
    match: Match | None = None
    """The match that the round is being played in."""

    @property
    def refused_move(self) -> str:
        """The posted move, if it was refused for a fault that the player can correct."""
        mendable = self.refusal and not isinstance(self.refusal, StaleError)
        return self.visit.request.POST.get("move", "") if mendable else ""

    @property
    def has_table(self) -> bool:
        """Whether friends can sit beside this round: not in a match, nor in a play-test."""
        return not (self.match or self.preview)

    @cached_property
    def table(self) -> Table:
        return Table(self.visit, self.puzzle, self.round, self.visit.request.GET.get(PARAMETER))

    @property
    def link(self) -> str:
        """The URL to share: the puzzle's, with the round's token once the round is finished."""
        return self.table.link(self.table.own.token if self.round.finished else "")

    @property
    def share_text(self) -> str:
        """The text to share. It is empty in a match, which shares its summary instead."""
        if self.match:
            return ""
        return self.puzzle.game.share_text(self.round.as_played, self.puzzle.label, self.link)

    @property
    def seats(self) -> list[Seat]:
        """The seats of the friends whose links this browser has opened, the latest first."""
        return self.table.seats[::-1] if self.has_table else []

    @property
    def friends(self) -> list[Friend]:
        """The same friends, the best first."""
        return self.table.friends if self.has_table else []

    @property
    def to_beat(self) -> str:
        """A sentence on the best of the friends' results."""
        return self.friends[0].sentence if self.friends else ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Screen:
    """A game's own part of a round's page. A subclass adds only what the player may see."""

    template: ClassVar[str]
    message: str
    """The text for the line under the board."""
    complaint: str = ""
    """An error in the URL's query, which is shown in place of `message`."""
    duels: Mapping[Friend, object] = field(default_factory=dict)
    """On a result, the player's round beside each friend's, as any values with a `template`."""

    def note_shown(self, response: HttpResponse, address: str) -> None:
        """Called after rendering, so that a game can note in a cookie what it has shown."""
