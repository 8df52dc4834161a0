"""Rounds that arrive from outside, in a history file or a browser's copy. None is trusted."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from games import days
from games.catalog import GAMES
from games.engines.errors import RulesError
from games.game import Game
from games.i18n import format_number, gettext
from games.models import Round, line_of
from games.values import Move

MAX_ROUNDS = 40_000
"""The most rounds in one history: two a day for over fifty years."""
_MOST_REPEATS = 4
TO_ASCII = bytes(range(128)).ljust(256, b"?")
"""For `bytes.translate`. One emoji would make Python store every character in four bytes."""


class HistoryError(ValueError):
    """A history that cannot be merged. The message names the cause, for the player."""


def check_size(rounds: Sized) -> None:
    if len(rounds) > MAX_ROUNDS:
        refusal = gettext("It has {count} rounds, and the limit is {most}.")
        count, most = map(format_number, (len(rounds), MAX_ROUNDS))
        raise HistoryError(refusal.format(count=count, most=most))


def check_shape(data: bytes, most: Mapping[bytes, int]) -> None:
    """Refuses JSON with too much punctuation, before parsing turns each mark into an object."""
    if any(data.count(mark) > limit for mark, limit in most.items()):
        raise HistoryError(
            gettext("It has far more in it than {most} rounds would.").format(
                most=format_number(MAX_ROUNDS)
            )
        )


def check_repeats(puzzles: Iterable[str]) -> None:
    """Refuses a history that has one puzzle many times, since each would have to be replayed."""
    for puzzle, count in Counter(puzzles).most_common(1):
        if count > _MOST_REPEATS:
            raise HistoryError(
                gettext("It has {count} rounds of one puzzle, {text}.").format(
                    count=format_number(count), text=repr(puzzle[:40])
                )
            )


@dataclass(frozen=True, slots=True)
class Claim:
    """A round as an imported file or a browser's copy describes it, before it is checked."""

    game: str
    day: str
    moves: list[Move]
    began_at: datetime
    ended_at: datetime | None
    counted: bool
    total_seen: bool
    extras: str | Mapping[str, object] = ""
    """The extras: a string from a browser's copy, or a history file entry's other keys."""

    @property
    def line(self) -> str:
        """This round's `Round.line`, to spot one already stored. Empty if odd or with extras."""
        game = GAMES.get(self.game)
        if not game or self.extras or any(len(move) != game.cells_per_move for move in self.moves):
            return ""
        if not all(0 <= cell < 16 for move in self.moves for cell in move):
            return ""
        times = self.began_at, self.ended_at
        return line_of(
            self.game, self.day, game.pack(self.moves), times, self.counted, self.total_seen
        )

    def verify(self, now: datetime) -> Round:
        """Replays the claim into an unsaved round with no player. Raises `HistoryError`."""
        if self.game not in GAMES:
            raise HistoryError(
                gettext("{text} is not one of this site's games.").format(text=repr(self.game[:40]))
            )
        game = GAMES[self.game]
        where = game.name
        try:
            day = days.parse_day(self.day)
            where = f"{game.name}, {day}"
            return self._replay(game, day, now)
        except RulesError as error:
            raise HistoryError(f"{where}: {error}") from error

    def _replay(self, game: Game[Any], day: date, now: datetime) -> Round:
        # The player's time zone is unknown, so accept whatever is possible in any zone.
        if now < (opens := days.opens(day, game.zone(days.FIRST_ZONE))):
            raise RulesError(gettext("That date is in the future."))
        ended_at = self.ended_at or self.began_at
        # Allow a day either way, for servers whose clocks disagree.
        if not all(opens - days.DAY <= at <= now + days.DAY for at in (self.began_at, ended_at)):
            raise RulesError(gettext("It was played before it opened, or in the future."))
        counts = self.counted and days.can_count(day, ended_at, game.zone(days.LAST_ZONE))

        round_ = Round.fresh(game.daily(day), self.began_at)
        round_.imported, round_.total_seen = True, self.total_seen
        try:
            round_.set_moves(self.moves, ended_at, counts=counts)
        except RulesError as error:
            raise RulesError(
                gettext("It has an illegal move. {cause}").format(cause=error)
            ) from error
        if isinstance(self.extras, str):
            round_.add_extras(self.extras)
        else:
            round_.add_extras(
                game.extras_from_json(game.replay(round_.deal, self.moves), self.extras)
            )
        if not round_.is_begun:
            raise RulesError(gettext("The round has no moves."))
        if round_.finished != (self.ended_at is not None):
            raise RulesError(
                gettext("Its moves and its end time disagree on whether it is finished.")
            )
        return round_
