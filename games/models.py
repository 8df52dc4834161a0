"""What the server stores: players and their records, retired codes, and days' totals."""

import zlib
from collections.abc import Iterable
from dataclasses import asdict, fields
from datetime import UTC, date, datetime, timedelta
from typing import Any

from django.db import IntegrityError, connection, models, transaction

from games import days
from games.catalog import GAMES
from games.engines.errors import IllegalError
from games.game import Game, Puzzle
from games.i18n import gettext, gettext_noop
from games.values import Move, Played, Results

_MOST_CELLS = 64
_CANNOT_STORE = gettext_noop(
    "That move cannot be stored. A round has up to {most} cells, each from 0 to 15, "
    "and the same number in every move."
)


class Player(models.Model):
    """Somebody who has made a move. Whoever holds the recovery code is this player."""

    code = models.CharField(max_length=24)
    digest = models.CharField(max_length=64, unique=True, help_text="SHA-256 of the code.")
    joined_on = models.DateField()
    seen_on = models.DateField()
    told_of_code = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Player {self.pk}"

    def dated_rounds(self) -> models.QuerySet["Round"]:
        """The player's daily rounds, without practice. These are what is exported and copied."""
        return self.rounds.exclude(day=None).order_by("day", "game")


class RetiredCode(models.Model):
    """A recovery code that was ended on purpose. A code that is just unknown was lost."""

    class Reason(models.TextChoices):
        ERASED = "erased"
        REPLACED = "replaced"
        MERGED = "merged"

    digest = models.CharField(max_length=64, primary_key=True)
    reason = models.CharField(max_length=8, choices=Reason)
    # `successor` is set after a merge, and `heir` after a replacement.
    successor = models.CharField(max_length=64, blank=True, help_text="The digest merged into.")
    heir = models.CharField(
        max_length=64,
        blank=True,
        default="",
        db_default="",
        help_text="The digest that replaced it.",
    )

    def __str__(self) -> str:
        return f"A code that was {self.reason}"


class Round(models.Model):
    """A deal and a list of moves. Replaying them gives the board, the score and the review."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="rounds", db_index=False)
    game = models.CharField(max_length=16)
    key = models.CharField(max_length=24, help_text="The puzzle's date, or its level and code.")
    day = models.DateField(null=True, help_text="Empty for practice.")
    deal = models.CharField(max_length=64)
    moves = models.CharField(
        max_length=_MOST_CELLS, help_text="One hex digit for each square or tile."
    )

    # Facts that replaying the moves cannot give.
    began_at = models.DateTimeField()
    begun_on = models.DateField(
        null=True, help_text="By the player's own calendar. If empty, the puzzle's date stands in."
    )
    ended_at = models.DateTimeField(null=True)
    counted = models.BooleanField(default=False)
    begun_late = models.BooleanField(default=False, db_default=False)
    total_seen = models.BooleanField(default=False)
    imported = models.BooleanField(default=False)
    # A merge can change `began_at` or set `imported`, so this keeps the time of the visit.
    first_seen_at = models.DateTimeField(
        null=True, help_text="Where a later copy has changed it: when it was begun here in time."
    )
    extras = models.CharField(
        max_length=300,
        blank=True,
        default="",
        db_default="",
        help_text="Grid's time, hints and hunt.",
    )
    match = models.CharField(
        max_length=32,
        blank=True,
        default="",
        db_default="",
        help_text="The opponent and code of the match that it was begun in.",
    )

    # Derived from the fields above, and stored so that queries can use them.
    score = models.SmallIntegerField(null=True, help_text="Points in Nine; attempts in Grid.")
    won = models.BooleanField(default=False)
    best_score = models.SmallIntegerField(null=True)
    skill = models.SmallIntegerField(null=True)
    seconds = models.SmallIntegerField(null=True)
    checksum = models.BigIntegerField(default=0, help_text="CRC-32 of its line in the browser.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "key"], name="one_round_a_puzzle")
        ]
        indexes = [
            models.Index(fields=["day", "game"], name="rounds_of_a_day"),
            # Covers the queries for a player's latest games and for the sum of their checksums.
            models.Index(fields=["player", "game", "ended_at", "checksum"], name="rounds_by_end"),
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} {self.key}"

    @classmethod
    def fresh(cls, puzzle: Puzzle, now: datetime) -> "Round":
        """A new, unsaved round with no moves."""
        return cls(
            game=puzzle.game.slug,
            key=puzzle.key,
            day=puzzle.day,
            deal=puzzle.deal(),
            began_at=now.replace(microsecond=0),
        )

    @property
    def rules(self) -> Game[Any]:
        """The round's `Game`. The field `game` is only its slug."""
        return GAMES[self.game]

    @property
    def played(self) -> list[Move]:
        """The round's moves, decoded."""
        return self.rules.unpack(self.moves)

    @property
    def finished(self) -> bool:
        return self.ended_at is not None

    @property
    def line(self) -> str:
        """A dated round as the browser's copy holds it. docs/data.md gives the format."""
        times = self.began_at, self.ended_at
        return line_of(
            self.game, self.key, self.moves, times, self.counted, self.total_seen, self.extras
        )

    @property
    def visited_at(self) -> datetime | None:
        """When the round was begun, if the server saw that in time. See `crowd.begun_on_time`."""
        on_time = self.day and not self.imported and (self.counted or not self.begun_late)
        return self.first_seen_at or (self.began_at if on_time else None)

    def leave_crowd(self) -> None:
        """Hides the result from the figures on all players. It still counts as a visit."""
        self.first_seen_at, self.imported = self.visited_at, True

    @property
    def as_played(self) -> Played:
        return Played(self.deal, self.played, self.extras, self.total_seen)

    @property
    def is_begun(self) -> bool:
        """Whether the round has a move or an extra, such as a hint."""
        return bool(self.moves or self.extras)

    def add_extras(self, extras: str) -> None:
        """Merges another copy of the round's extras into it. Raises `RulesError`. Does not save."""
        if extras:
            fitted = self.rules.fit_extras(self.rules.replay(self.deal, self.played), extras)
            self.extras = self.rules.join_extras(self.extras, fitted)
            self.seconds = self.rules.seconds_in(self.extras)
            self._update_checksum()

    def _update_checksum(self) -> None:
        self.checksum = zlib.crc32(self.line.encode()) if self.day else 0

    def set_moves(self, moves: list[Move], at: datetime, *, counts: bool) -> None:
        """Replays these moves, the last of them made `at`, and sets the round's moves and results.

        If any is wrong, it raises a `RulesError` and changes nothing. It does not save.
        """
        position = self.rules.replay(self.deal, moves)
        packed = self.rules.pack(moves)
        if len(packed) > _MOST_CELLS or self.rules.unpack(packed) != [*map(tuple, moves)]:
            raise IllegalError(gettext(_CANNOT_STORE).format(most=_MOST_CELLS))
        self.moves = packed
        if position.finished:
            self.ended_at, self.counted = at.replace(microsecond=0), counts
            for name, value in asdict(self.rules.results(position)).items():
                setattr(self, name, value)
        self._update_checksum()

    def save_move(self, after: tuple[str, str]) -> bool:
        """Saves the round's new moves. Returns False if another request has changed it meanwhile.

        The unique key guards a first move. A later one is saved only if the row still holds
        `after`: the moves and extras that the new moves come after.
        """
        if self.pk is None:
            try:
                with transaction.atomic():
                    self.save()
            except IntegrityError:
                if not Player.objects.filter(pk=self.player_id).exists():
                    raise
                return False
            self._reopen_day()
            return True

        names = ["moves", "began_at", "total_seen", "extras", "seconds", "checksum"]
        if self.finished:
            names += ["ended_at", "counted", "imported", "first_seen_at"]
            names += [field.name for field in fields(Results)]
        # Every move runs this, and the ORM takes longer to build it than SQL takes to run it.
        changed = [each for each in self._meta.fields if each.name in names]
        values = [each.get_db_prep_save(getattr(self, each.name), connection) for each in changed]
        columns = ", ".join(f"{each.column} = %s" for each in changed)
        query = f"UPDATE games_round SET {columns} WHERE id = %s AND moves = %s AND extras = %s"
        with connection.cursor() as cursor:
            is_saved = bool(cursor.execute(query, [*values, self.pk, *after]).rowcount)
        if is_saved and self.counted and not self.imported and self.moves != after[0]:
            self._reopen_day()
        return is_saved

    def _reopen_day(self) -> None:
        """Deletes the stored total of this round's day, if a fast clock made it final too soon."""
        if self.visited_at and (day := self.begun_on or self.day):
            too_soon = max(DayTotal.final_from(day), self.ended_at or self.began_at)
            for total in DayTotal.objects.filter(day=day, summed_at__gte=too_soon):
                total.delete()


class Progress(models.Model):
    """A player's progress with one training position from their own games."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="progress", db_index=False)
    position = models.CharField(max_length=10)
    rights = models.SmallIntegerField(default=0, help_text="Right answers in a row.")
    answered_on = models.DateField()
    due_on = models.DateField(null=True, help_text="Empty once it is done.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "position"], name="one_a_position")
        ]

    def __str__(self) -> str:
        return f"Progress with {self.position}"


class MatchWin(models.Model):
    """A won match that outlasts its rounds: the first against an opponent, or the quickest yet."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="match_wins", db_index=False)
    game = models.CharField(max_length=16)
    opponent = models.CharField(max_length=16, blank=True)
    seconds = models.IntegerField(help_text="The total time, or 0 in a game that has none.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "opponent", "seconds"], name="each_win_once"
            )
        ]

    def __str__(self) -> str:
        return f"A won match of {self.game}"


class DayTotal(models.Model):
    """The rounds begun on one date of their players' own calendars, summed for the admin."""

    day = models.DateField(primary_key=True)
    summed_at = models.DateTimeField()
    players = models.IntegerField(default=0)
    new = models.IntegerField(default=0)
    comebacks = models.JSONField(default=dict, help_text="Players, by the days since their first.")
    games = models.JSONField(default=dict, help_text="Rounds begun and finished, by game.")

    def __str__(self) -> str:
        return f"The totals of {self.day}"

    @staticmethod
    def final_from(day: date) -> datetime:
        """When a date's total can no longer change, even where a day has 25 hours."""
        return days.closes(day + days.DAY, UTC) + timedelta(hours=1)

    @property
    def returning(self) -> int:
        return self.players - self.new


def line_of(
    game: str,
    day: str,
    moves: str,
    times: Iterable[datetime | None],
    counted: bool,
    seen: bool,
    extras: str = "",
) -> str:
    """Formats a round as one line of the browser's copy."""
    began, ended = (int(at.timestamp()) if at else "" for at in times)
    line = f"{game},{day},{moves},{began},{ended},{'c' if counted else ''}{'t' if seen else ''}"
    return f"{line},{extras}" if extras else line
