"""Gets the data folder and the database ready. Any number of servers may do so at once."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor

from games.catalog import GAMES
from games.locks import locked
from snugtable.environment import DATABASE_TIMEOUT
from snugtable.server import backups, first_admin, health, image, restoring, sqlite, static_files

_MIGRATION_LOCK = int.from_bytes(b"snug")


def prepare() -> None:
    """Migrates and checks the database, and prepares the data folder.

    It leaves no connection or thread behind, so that the process may fork.
    """
    image.require_lasting_disk()
    first_admin.check_password()
    with _one_plain_connection():
        migrate()
        try:
            health.check_write()
        except DatabaseError as error:
            raise DatabaseError(f"a move could not be saved: {error}") from error
        with _folder_lock(), _database_lock():
            first_admin.make()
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
