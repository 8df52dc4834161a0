"""A round in front of a player, and what its game makes of it."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpResponse

from games.engines.errors import RulesError
from games.game import Puzzle
from games.models import Round
from games.play import friend_links
from games.record.moves import StaleError
from games.values import Played
from games.web.visit import Visit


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
        """The address that gives a friend the same puzzle, and the round once it is finished."""
        if not self.round.finished:
            return self.visit.request.build_absolute_uri(self.puzzle.url)
        return friend_links.link_to(self.visit.request, self.puzzle, self.round.as_played)

    @property
    def share_text(self) -> str:
        return self.puzzle.game.share_text(self.round.as_played, self.puzzle.label, self.link)

    @property
    def friend(self) -> Played | None:
        return friend_links.round_in(self.visit.request, self.puzzle, self.round.deal)

    @property
    def to_beat(self) -> str:
        friend = self.friend
        return f"Your friend {self.puzzle.game.glance(friend).boast}." if friend else ""

    @property
    def rival(self) -> Played | None:
        """The friend's round, unless it is the same as the player's own."""
        friend, payload = self.friend, self.puzzle.game.payload
        return friend if friend and payload(friend) != payload(self.round.as_played) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Screen:
    """A game's part of the page. A subclass holds what the player may know, and nothing more."""

    template: ClassVar[str]
    message: str
    """For the line under the board."""
    complaint: str = ""
    """What was wrong with the address's own query, which takes the message's place."""

    def note_shown(self, response: HttpResponse, address: str) -> None:
        """A chance to set a cookie, where the game must remember what has been in view."""
