"""Loads a player's round and saves new moves in it, once, however late or often they are sent."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from games import days
from games.engines.errors import IllegalError
from games.game import Puzzle
from games.i18n import gettext, gettext_noop
from games.models import Player, Round
from games.record import retention
from games.record.merge import merge
from games.values import Move

_TRIES = 3

NO_LONGER_SAVED = gettext_noop("That board is no longer saved. Here is your saved board.")
MOVED_ELSEWHERE = gettext_noop(
    "You had already moved in another tab or device. Here is that board."
)


class StaleError(IllegalError):
    """The move was made on a board that differs from the stored one."""


class RepeatError(StaleError):
    """The move is already on the stored board."""


def round_of(player: Player | None, puzzle: Puzzle, now: datetime) -> Round:
    """The player's stored round of this puzzle, or else a new, unsaved one."""
    stored = rounds_of(player, puzzle.game.slug, [puzzle.key])
    return stored[0] if stored else Round.fresh(puzzle, now)


def is_finished(player: Player | None, puzzle: Puzzle) -> bool:
    return any(each.finished for each in rounds_of(player, puzzle.game.slug, [puzzle.key]))


def rounds_of(player: Player | None, game: str, keys: list[str]) -> list[Round]:
    """The player's stored rounds of some puzzles of one game."""
    if not player:
        return []
    # Every move runs this query, and the ORM takes longer to build it than SQL takes to run it.
    slots = ", ".join(["%s"] * len(keys))
    query = f'SELECT * FROM games_round WHERE player_id = %s AND game = %s AND "key" IN ({slots})'
    return [*Round.objects.raw(query, [player.pk, game, *keys])]


def check_is_next(number: int, move: Move, round_: Round) -> None:
    """Raises `StaleError` unless the round has exactly `number` moves, so that this one is next."""
    played = round_.played
    if number > len(played):
        raise StaleError(gettext(NO_LONGER_SAVED))
    if number < len(played):
        if played[number] == move:
            raise RepeatError(gettext("That move was already saved."))
        raise StaleError(gettext(MOVED_ELSEWHERE))


@dataclass(frozen=True, slots=True)
class Delivery:
    """The moves of one round that a device has posted: one from a form, or all from a script."""

    number: int
    """How many stored moves come before `moves`. A device that sends the whole round gives 0."""
    moves: list[Move]
    ages: list[timedelta]
    """How long before the send each new move was made, by the device's own clock."""
    now: datetime
    zone: tzinfo
    total_seen: bool = False
    extras: str = ""
    drift: timedelta = timedelta(0)
    """How far the device's clock has been set back since the moves, which hides their age."""
    is_form_move: bool = False
    """True for one move from a form, which is refused unless it is the stored round's next."""

    def check(self, stored: Round) -> None:
        """Raises `StaleError` if these moves were made on a board that the server does not have."""
        if self.is_form_move:
            check_is_next(self.number, self.moves[0], stored)
        elif self.number > len(stored.played):
            raise StaleError(gettext(NO_LONGER_SAVED))

    def round_on(self, stored: Round, puzzle: Puzzle) -> Round:
        """Builds the round as the device has it, unsaved.

        Raises a `RulesError` if it is invalid.
        """
        self.check(stored)
        zone = puzzle.game.zone(self.zone)
        times = [self._time_of(age, puzzle, zone) for age in self.ages] or [self.now]

        def in_time(at: datetime) -> bool:
            return puzzle.day is not None and days.can_count(puzzle.day, at, zone)

        own = Round(game=stored.game, key=stored.key, day=stored.day, deal=stored.deal)
        own.began_at, own.begun_late = min(times).replace(microsecond=0), not in_time(self.now)
        own.begun_on, own.total_seen = days.day_at(own.began_at, self.zone), self.total_seen
        played = stored.played[: self.number] + self.moves
        own.set_moves(played, times[-1], counts=in_time(times[-1]))
        own.add_extras(self.extras)
        # A round that arrives late cannot be checked, so it stays out of the shared figures.
        own.imported = own.counted and not in_time(self.now)
        return own

    def _time_of(self, age: timedelta, puzzle: Puzzle, zone: tzinfo) -> datetime:
        """When a move of this age was made, or the time of arrival if that is impossible.

        A clock may have been reset before the move or after it, so the earlier reading is used.
        """
        opened = days.opens(puzzle.day or days.FIRST_DAY, zone)
        possible = (each for each in (age, age + self.drift) if each <= self.now - opened)
        return self.now - max([timedelta(0), *possible])


def adds_to(own: Round, stored: Round) -> bool:
    """Whether the device's round is the stored one with more moves, or more extras."""
    if own.moves != stored.moves:
        return own.moves.startswith(stored.moves)
    return bool(own.extras) and own.rules.join_extras(stored.extras, own.extras) != stored.extras


def extend(stored: Round, own: Round) -> None:
    """Adds the device's further moves and extras to the stored round. Does not save."""
    if not stored.is_begun:
        stored.began_at, stored.begun_late = own.began_at, own.begun_late
        stored.begun_on = own.begun_on
    was_finished, seconds = stored.finished, stored.seconds
    if own.moves != stored.moves:
        if own.imported:
            stored.leave_crowd()
        stored.began_at = min(stored.began_at, own.began_at)
        stored.total_seen |= own.total_seen
        stored.set_moves(own.played, own.ended_at or own.began_at, counts=own.counted)
    stored.add_extras(own.extras)
    if was_finished and stored.seconds != seconds:
        stored.leave_crowd()


def settle(delivery: Delivery, own: Round, stored: Round, player: Player, puzzle: Puzzle) -> Round:
    """Saves the delivered round, `own`, or as much of it as is kept. Returns the stored round.

    Raises `StaleError` if another request changes the stored round so that the moves do not fit.
    """
    for _ in range(_TRIES):
        if not adds_to(own, stored):
            break
        earlier = stored.moves, stored.extras
        extend(stored, own)
        stored.player_id = player.pk
        if stored.save_move(after=earlier):
            if not any(earlier) and not puzzle.day:
                retention.cap_practice(player)
            return stored
        stored = round_of(player, puzzle, own.began_at)  # Another request got in first.
        delivery.check(stored)

    # Equal moves are just a repeat, unless this copy ended in time and the stored one did not.
    is_different = own.moves != stored.moves or (own.counted and not stored.counted)
    if own.finished and is_different and merge(player, [own]):
        return round_of(player, puzzle, own.began_at)
    return stored


def why_not_kept(own: Round, standing: Round) -> StaleError | None:
    """The error to show if the stored round, `standing`, is not the device's own, or else None."""
    if own.moves == standing.moves or not own.is_begun:
        return None
    if own.finished:
        return StaleError(
            gettext("You had also played this elsewhere. That round is the one that is kept.")
        )
    return StaleError(gettext(MOVED_ELSEWHERE))
