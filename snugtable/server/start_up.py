"""Gets the data folder and the database ready. Any number of servers may do so at once."""

import logging
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from games.catalog import GAMES
from games.locks import locked
from snugtable.environment import DATABASE_TIMEOUT
from snugtable.server import backups, health, restoring, sqlite, static_files

_MIGRATION_LOCK = int.from_bytes(b"snug")

logger = logging.getLogger(__name__)


def prepare() -> None:
    """Migrates and checks the database, and prepares the data folder.

    It leaves no connection or thread behind, so that the process may fork.
    """
    require_lasting_disk()
    check_password()
    with _one_plain_connection():
        migrate()
        try:
            health.check_write()
        except DatabaseError as error:
            raise DatabaseError(f"a move could not be saved: {error}") from error
        with _folder_lock(), _database_lock():
            make_first_admin()
    prepare_files()


def prepare_files() -> None:
    with _folder_lock():
        static_files.collect()
    for game in GAMES.values():
        for load in game.resources.values():
            load()


def migrate() -> None:
    """Brings the database up to this release. SQLite's is first recovered or backed up."""
    with _folder_lock(), _database_lock():
        if live := sqlite.live_file():
            restoring.recover(live)
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if live and backups.is_snugtable(live):
                backups.add(live, "before-upgrade")
            # Django can record a migration after committing it, and a kill between the two
            # would stop every later start. One transaction prevents that, and `fake_initial`
            # mends a database to which it has happened.
            with connection.constraint_checks_disabled(), transaction.atomic():
                call_command("migrate", interactive=False, verbosity=0, fake_initial=True)


@contextmanager
def _one_plain_connection() -> Iterator[None]:
    """Turns off PostgreSQL's pool for a while, because its threads can outlive its closing.

    A worker forked as one of them ends inherits a held OpenSSL lock, and can never connect.
    """
    database = connection.settings_dict
    options = database["OPTIONS"]
    database["OPTIONS"] = {name: value for name, value in options.items() if name != "pool"}
    try:
        yield
    finally:
        connection.close()  # Forked workers must not share this connection.
        database["OPTIONS"] = options


def _folder_lock() -> AbstractContextManager[None]:
    return locked(settings.DATA_DIR / "start-up.lock")


@contextmanager
def _database_lock() -> Iterator[None]:
    """Locks out the servers on other machines, which share PostgreSQL but not the data folder."""
    if connection.vendor != "postgresql":
        yield
        return
    # A transaction-level lock on its own connection, since PgBouncer breaks session-level ones.
    holder = connection.copy()
    holder.settings_dict["OPTIONS"].pop("pool", None)
    with closing(holder), holder.cursor() as cursor:
        holder.set_autocommit(False)
        cursor.execute("SET LOCAL lock_timeout = 0")  # Another server's migration may be slow.
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        _limit_waits_for_locks()
        try:
            yield
        finally:
            holder.rollback()


def _limit_waits_for_locks() -> None:
    """Sets `lock_timeout` on the role, unless it has one.

    PgBouncer refuses it as a connection option.
    """
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('lock_timeout'), current_database()")
        limit, name = cursor.fetchone()
        if limit == "0":
            setting = f"SET lock_timeout = '{DATABASE_TIMEOUT}s'"
            database = connection.ops.quote_name(name)
            cursor.execute(f"ALTER ROLE CURRENT_USER IN DATABASE {database} {setting}; {setting}")


def require_lasting_disk() -> None:
    """Stops a public site whose database would be lost with its container."""
    live = sqlite.live_file()
    if not (settings.IMAGE_DIR.is_dir() and settings.SITE_URL and live):
        return
    # The fields are a device, where it is mounted and its kind. Later mounts cover earlier ones.
    mounts = [line.split() for line in Path("/proc/self/mounts").read_text().splitlines()]
    kinds = {Path(place): kind for _, place, kind, *_ in mounts}
    place = next((each for each in live.resolve().parents if each in kinds), Path("/"))
    if place == Path("/") or kinds[place] in ("tmpfs", "ramfs"):
        raise SystemExit(
            f"SNUGTABLE_DATA_DIR: {live.parent} would vanish with this container. "
            "Mount a volume there, or set DATABASE_URL to a PostgreSQL database."
        )


class NotTheExample:
    """A password validator. Release 1.1's docs printed this one, so anybody may try it."""

    def validate(self, password: str, user: User | None = None) -> None:
        if password.strip() == "a long password of your own":
            raise ValidationError("This password is a published example.")

    def get_help_text(self) -> str:
        return "Your password can’t be a published example."


def _given(field: str) -> str:
    return os.environ.get(f"DJANGO_SUPERUSER_{field}", "")


def check_password() -> None:
    """Stops a public site that was given a weak password. Django checks only one that is typed."""
    if settings.SITE_URL and (password := _given("PASSWORD")):
        try:
            validate_password(password, User(username=_given("USERNAME")))
        except ValidationError as error:
            raise SystemExit(f"DJANGO_SUPERUSER_PASSWORD: {error.messages[0]}") from None


def make_first_admin() -> None:
    """Reads Django's DJANGO_SUPERUSER_* variables, for a host with no shell."""
    name, password = _given("USERNAME").strip(), _given("PASSWORD")
    if not (name or password) or User.objects.filter(is_superuser=True).exists():
        return
    if not name or not password:
        missing = "PASSWORD" if name else "USERNAME"
        logger.error("DJANGO_SUPERUSER_%s is not set, so no admin has been made.", missing)
        return
    try:
        User(username=name).full_clean(exclude=["password"])
    except ValidationError as error:
        raise SystemExit(f"DJANGO_SUPERUSER_USERNAME: {error.messages[0]}") from None
    User.objects.create_superuser(name, _given("EMAIL"), password)
