"""Gets the data folder and the database ready. Any number of servers may do so at once."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from games.nine import coach_table
from snugtable import static_files

_MIGRATION_LOCK = int.from_bytes(b"snug")


def prepare() -> None:
    """Leaves no connection or thread behind, so that the process may fork."""
    with _one_plain_connection():
        migrate()
    prepare_files()


def prepare_files() -> None:
    with _folder_lock():
        static_files.collect()
    coach_table.table()


def migrate() -> None:
    with _folder_lock(), _database_lock():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _one_plain_connection() -> Iterator[None]:
    """Does without PostgreSQL's pool, whose threads can outlast its closing.

    A worker forked as one of them ends inherits a held OpenSSL lock, and can never connect.
    """
    database = connection.settings_dict
    options = database["OPTIONS"]
    database["OPTIONS"] = {name: value for name, value in options.items() if name != "pool"}
    try:
        yield
    finally:
        connection.close()  # Workers that inherit it would be handed each other's answers.
        database["OPTIONS"] = options


@contextmanager
def _folder_lock() -> Iterator[None]:
    with (settings.DATA_DIR / "start-up.lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


@contextmanager
def _database_lock() -> Iterator[None]:
    """Keeps out the servers of other machines, which share PostgreSQL but not the folder."""
    if connection.vendor != "postgresql":
        yield
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = 0")  # Another's migration may take a while.
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
