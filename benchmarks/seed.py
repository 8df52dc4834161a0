"""Fills a site's SQLite database with players who are in the middle of today's Nine."""

from datetime import UTC, datetime, time
from pathlib import Path
from time import sleep

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.test import Client

from benchmarks import load
from games import days
from games.catalog import GAMES
from games.game import Puzzle
from games.models import DayTotal, Player, Round
from games.nine.game import NINE
from games.record import codes, history_file
from games.values import Move
from tests.rig.site import Site

NOW = datetime(2036, 3, 14, 12, tzinfo=UTC)
"""Late enough for ten years of history."""
TODAY = NINE.daily(NOW.date())


def new_site(folder: Path, workers: int = 1, **environment: str) -> Site:
    environment["SNUGTABLE_SECRET_KEY"] = settings.SECRET_KEY
    site = Site(folder, like=settings.DATA_DIR, workers=workers, **environment)
    site.set_clock(NOW.isoformat())
    return site


def _round(player: Player | None, puzzle: Puzzle, count: int = 9) -> Round:
    assert puzzle.day
    at = datetime.combine(puzzle.day, time(9), UTC)
    round_ = Round.fresh(puzzle, at)
    moves: list[Move] = [(square,) for square in range(count)]
    extras = ""
    if puzzle.game is not NINE:
        solutions = puzzle.game.replay(round_.deal, []).deal.solutions
        moves, extras = solutions[:1], f"s{20 + puzzle.day.day}" + "f1" * (len(solutions) > 1)
    round_.set_moves(moves, at, counts=True)
    round_.add_extras(extras)
    if player:
        round_.player = player
    return round_


def _new_player() -> Player:
    code, today = codes.random_code(), NOW.date()
    return Player.objects.create(
        code=code, digest=codes.digest_of(code), joined_on=today, seen_on=today
    )


def _await_first_upkeep() -> None:
    """Seeding would hold up the prune that a new server runs, and it would then be measured."""
    for _ in range(600):
        if DayTotal.objects.filter(day=NOW.date() - 2 * days.DAY).exists():
            return
        sleep(0.1)
    raise RuntimeError("The server stored no totals.")


def history_of_both_games(count: int) -> str:
    """A history file of so many days, up to yesterday."""
    past = days.span(NOW.date() - count * days.DAY, count)
    return history_file.write(_round(None, g.daily(day)) for day in past for g in GAMES.values())


class Regulars:
    """Players with sessions, one die on today's board, and `history` days of both games."""

    def __init__(self, site: Site, count: int, history: int = 0) -> None:
        self.site, self.sessions, self.players = site, list[str](), list[Player]()
        self._connect()
        _await_first_upkeep()
        with transaction.atomic():
            for _ in range(count):
                self.players.append(player := _new_player())
                session = SessionStore()
                session.update({"player": player.digest, "renewed": str(NOW.date())})
                session.set_expiry(NOW + days.DAY)
                session.save()
                self.sessions.append(str(session.session_key))
            past = days.span(NOW.date() - history * days.DAY, history)
            rounds = [_round(self.players[0], g.daily(day)) for day in past for g in GAMES.values()]
            Round.objects.bulk_create([*rounds, _round(self.players[0], TODAY, 1)], batch_size=500)
            self._copy_rounds(self.players[1:])

    def _connect(self) -> None:
        connection.close()
        connection.settings_dict["NAME"] = self.site.data / "db.sqlite3"

    def _copy_rounds(self, others: list[Player]) -> None:
        """Day by day, so that a player's rounds lie scattered through the table as real ones do."""
        if not others:
            return
        table = Round._meta.db_table
        names = ", ".join(
            f'r."{f.column}"' for f in Round._meta.fields if f.name not in ("id", "player")
        )
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {table} (player_id, {names.replace('r.', '')}) "
                f"SELECT p.id, {names} FROM {table} r, {Player._meta.db_table} p "
                "WHERE r.player_id = %s AND p.id >= %s ORDER BY r.id",
                [self.players[0].pk, others[0].pk],
            )

    def expire(self) -> None:
        """Makes these players long gone, and leaves the others."""
        self._connect()
        theirs = Player.objects.filter(pk__range=(self.players[0].pk, self.players[-1].pk))
        theirs.update(seen_on=days.FIRST_DAY)

    def forget_totals(self) -> None:
        """Deletes the totals that the server stored as it started, before there were players."""
        self._connect()
        DayTotal.objects.all().delete()

    def log_in_staff(self) -> str:
        """Gives the session's key."""
        self._connect()
        client = Client()
        client.force_login(
            User.objects.create_superuser("staff"), settings.AUTHENTICATION_BACKENDS[-1]
        )
        session = client.session
        session.set_expiry(NOW + days.DAY)
        session.save()
        return str(session.session_key)

    def moves(self, count: int, connections: int = 1) -> float:
        """The seconds for each move, as `count` of them place their second to eighth dice."""
        self._connect()
        step = len(self.players) // count
        rounds = Round.objects.filter(
            player__in=self.players[::step][:count], game=NINE.slug, key=TODAY.key
        )
        rounds.update(moves="0")
        visits = [
            [load.request(TODAY.url, session, range(n + 1)) for n in range(1, 8)]
            for session in self.sessions[::step][:count]
        ]
        taken = load.send(self.site.port, visits, connections)
        if rounds.filter(moves="01234567").count() != count:
            raise RuntimeError("Some moves did not land.")
        return taken

    def read(self, path: str, count: int) -> float:
        """The seconds for each of `count` views of a page."""
        step = max(len(self.sessions) // count, 1)
        sessions = (self.sessions[::step] * count)[:count]
        return load.send(self.site.port, [[load.request(path, each)] for each in sessions])
