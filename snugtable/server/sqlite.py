"""What a site on SQLite needs: private files, shared connections, a queue, and safe checkpoints."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.core.exceptions import MiddlewareNotUsed
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.http import HttpRequest, HttpResponse

from games.locks import locked
from games.web.errors import unavailable
from snugtable.environment import DATABASE_TIMEOUT, WAL_BYTES
from snugtable.middleware import Handler, needs_no_database

_MOST_SECONDS_QUEUED = 10


def live_file() -> Path | None:
    """The database's file. There is none on PostgreSQL, or for the tests' database in memory."""
    file = Path(connection.settings_dict["NAME"])
    return file if connection.vendor == "sqlite" and file.is_absolute() else None


def with_logs(file: Path) -> list[Path]:
    """A database's file, and those that SQLite keeps beside it."""
    return [Path(f"{file}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def on_connect(connection: BaseDatabaseWrapper, **signal: object) -> None:
    if not (file := live_file()):
        return
    for each in with_logs(file):  # They hold every recovery code.
        with suppress(FileNotFoundError, PermissionError):
            each.chmod(0o600)
    if _queue_writes not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _queue_writes)


def lend_connection(get_response: Handler) -> Handler:
    """Middleware that lends each request a connection, where Django would keep one for each thread.

    A connection takes half a megabyte. One whose file has been deleted or replaced is reopened.
    """
    if not (file := live_file()):
        raise MiddlewareNotUsed
    idle: list[tuple[BaseDatabaseWrapper, int]] = []

    def middleware(request: HttpRequest) -> HttpResponse:
        if needs_no_database(request):
            return get_response(request)
        try:
            inode = file.stat().st_ino
        except OSError as error:
            return unavailable(request, f"the database's file cannot be found: {error}")
        try:
            lent, opened = idle.pop()
        except IndexError:
            lent, opened = connections.create_connection(DEFAULT_DB_ALIAS), inode
            lent.inc_thread_sharing()
        if opened != inode:
            lent.close()
        connections[DEFAULT_DB_ALIAS] = lent
        try:
            return get_response(request)
        finally:
            del connections[DEFAULT_DB_ALIAS]
            idle.append((lent, inode))

    return middleware


def _queue_writes(execute: Callable[..., object], sql: str, *rest: Any) -> object:  # noqa: ANN401
    """Lets one thread on this machine at a time ask for SQLite's write lock.

    SQLite keeps no queue. Writers poll for its lock, and among dozens some lose every time.
    """
    if connection.in_atomic_block or not sql.startswith(("BEGIN", "INSERT", "UPDATE", "DELETE")):
        return execute(sql, *rest)
    file, asked_at = Path(connection.settings_dict["NAME"]), time.monotonic()
    with writers_held(file):
        if time.monotonic() - asked_at > _MOST_SECONDS_QUEUED:
            raise OperationalError("too many requests are waiting to write")
        log = Path(f"{file}-wal")
        if log.exists() and log.stat().st_size > WAL_BYTES:
            with connection.wrap_database_errors:
                checkpoint(file)
        return execute(sql, *rest)


@contextmanager
def writers_held(file: Path) -> Iterator[None]:
    """Keeps new writers waiting. One that has already begun goes on until `checkpoint` returns."""
    with locked(Path(f"{file}.lock")):
        yield


def checkpoint(file: Path) -> None:
    """Copies the write-ahead log into the database, while no process can write.

    SQLite's automatic checkpoints run beside other connections' writes. In versions 3.7.0 to
    3.51.2 that can corrupt the database (the "WAL-reset bug"), so the settings turn them off.
    Its own `FULL` checkpoint is no cure, because that goes ahead without the lock if it is busy.
    """
    with _connect(file) as lock_holder, _connect(file) as copier:
        lock_holder.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def empty_log(file: Path) -> None:
    """Cuts the write-ahead log to nothing, since its old pages still hold what has been erased.

    A long read prevents that. It then lets the writers go on, and tries again.
    """
    for _ in range(60):
        with writers_held(file), _connect(file, timeout=0.02) as database:
            checkpoint(file)
            is_busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not is_busy:
            return
        time.sleep(1)
    raise OperationalError("another program is keeping its write-ahead log in use")


def _connect(file: Path, timeout: float = DATABASE_TIMEOUT) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.as_uri()}?mode=rw", timeout, uri=True))
