"""Gets the data folder and the database ready. Any number of servers may do so at once."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from games import coach_table
from snugtable import static_files

_MIGRATION_LOCK = int.from_bytes(b"snug")


def prepare() -> None:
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
    # The pool would report only that it had timed out. A connection made without it says why.
    with connection.wrap_database_errors:
        connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = 0")  # Another's migration may take a while.
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    try:
        yield
    finally:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
