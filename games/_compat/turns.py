"""The old way to save one move from a form. `games.play.submit` now saves every move."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any

from games import days
from games.engines.errors import MalformedError
from games.game import Game, Puzzle
from games.models import Player, Round
from games.play.cells import MoveForm
from games.record import retention
from games.record.moves import (
    StaleError,
    check_is_next,
    round_of,
)
from games.values import Move
from games.web import preferences
from games.web.forms import first_error
from games.web.visit import Visit


@dataclass(frozen=True, slots=True)
class Turn:
    """A move as it was sent. It names its own number, so a retry never places the next die."""

    number: int
    move: Move
    now: datetime
    zone: tzinfo
    total_seen: bool = False

    def check_due(self, round_: Round) -> None:
        check_is_next(self.number, self.move, round_)

    def play_on(self, round_: Round) -> None:
        """Change the round in memory, or raise a RulesError."""
        self.check_due(round_)
        round_.total_seen |= self.total_seen
        play(round_, self.move, self.now, self.zone)


def store(turn: Turn, round_: Round, player: Player, puzzle: Puzzle) -> None:
    """Save a round that `turn` was played on. Raises StaleError if another move got in first."""
    round_.player_id = player.pk
    if not round_.save_move():
        turn.check_due(round_of(player, puzzle, turn.now))
        raise StaleError("This round changed while your move was on its way. Here it is now.")
    if turn.number == 0 and not puzzle.day:
        retention.cap_practice(player)


def read_turn(visit: Visit, game: Game[Any]) -> Turn:
    form = MoveForm(visit.request.POST)
    if not form.is_valid():
        raise MalformedError(first_error(form))
    total_seen = game.has_running_total and preferences.saw_total(visit.request)
    number, move = form.cleaned_data["number"], form.cleaned_data["move"]
    return Turn(number, move, visit.now, visit.zone, total_seen)


def play(self: Round, move: Move, now: datetime, zone: tzinfo) -> None:
    counts = self.day is not None and days.can_count(self.day, now, self.rules.zone(zone))
    earlier = self.played
    self.set_moves([*earlier, move], now, counts=counts)
    if not earlier:
        self.begun_late = not counts
