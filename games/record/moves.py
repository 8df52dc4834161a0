"""Makes a move at most once, however often and from however many tabs it is sent."""

from dataclasses import dataclass
from datetime import datetime, tzinfo

from games.catalog import Move, Puzzle
from games.engines.errors import IllegalError
from games.models import Player, Round
from games.record import retention

NO_LONGER_SAVED = "The board that you moved on is no longer saved. Here is the one that is."
MOVED_ELSEWHERE = "You had already moved in another tab or device. Here is that board."


class StaleError(IllegalError):
    """The move was made on a board that is no longer the true one."""


class RepeatError(StaleError):
    """The move has been sent again, and is on the board already."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A move as it was sent. It names its own number, so a retry never places the next die."""

    number: int
    move: Move
    now: datetime
    zone: tzinfo
    total_seen: bool = False

    def check_due(self, round_: Round) -> None:
        played = round_.played
        if self.number > len(played):
            raise StaleError(NO_LONGER_SAVED)
        if self.number < len(played):
            if played[self.number] == self.move:
                raise RepeatError("That move was already saved.")
            raise StaleError(MOVED_ELSEWHERE)

    def play_on(self, round_: Round) -> None:
        """Change the round in memory, or raise a RulesError."""
        self.check_due(round_)
        round_.total_seen |= self.total_seen
        round_.play(self.move, self.now, self.zone)


def round_of(player: Player | None, puzzle: Puzzle, now: datetime) -> Round:
    """The player's round of this puzzle: the stored one, or else a fresh one with no row."""
    if player:
        try:
            return Round.objects.get(player_id=player.pk, game=puzzle.game.slug, key=puzzle.key)
        except Round.DoesNotExist:
            pass
    return Round.fresh(puzzle, now)


def store(turn: Turn, round_: Round, player: Player, puzzle: Puzzle) -> None:
    """Save a round that `turn` was played on. Raises StaleError if another move got in first."""
    round_.player_id = player.pk
    if not round_.save_move():
        turn.check_due(round_of(player, puzzle, turn.now))
        raise StaleError("This round changed while your move was on its way. Here it is now.")
    if turn.number == 0 and not puzzle.day:
        retention.cap_practice(player)
