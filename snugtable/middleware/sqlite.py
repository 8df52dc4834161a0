"""What a site on SQLite needs: a queue for writers, safe checkpoints, and a check on the file."""

import fcntl
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from django.core.exceptions import MiddlewareNotUsed
from django.db import OperationalError, connection
from django.http import HttpRequest, HttpResponse

from games.web.errors import unavailable
from snugtable.environment import DATABASE_TIMEOUT, WAL_BYTES
from snugtable.middleware import Handler, needs_no_database

_MOST_SECONDS_QUEUED = 10


def manage_sqlite(get_response: Handler) -> Handler:
    file, opened = Path(connection.settings_dict["NAME"]), threading.local()
    if connection.vendor != "sqlite" or not file.is_absolute():  # The tests' database is in memory.
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if needs_no_database(request):
            return get_response(request)
        try:
            inode = file.stat().st_ino
        except OSError as error:
            return unavailable(request, f"the database's file cannot be found: {error}")
        # If the file was replaced, this thread's connection would go on writing to the old one.
        if getattr(opened, "inode", inode) != inode:
            connection.close()
        opened.inode = inode
        with connection.execute_wrapper(partial(_queue_writes, file)):
            return get_response(request)

    return middleware


def _queue_writes(file: Path, execute: Callable[..., object], sql: str, *rest: Any) -> object:  # noqa: ANN401
    """Lets one thread on this machine at a time ask for SQLite's write lock.

    SQLite keeps no queue. Writers poll for its lock, and among dozens some lose every time.
    """
    if connection.in_atomic_block or not sql.startswith(("BEGIN", "INSERT", "UPDATE", "DELETE")):
        return execute(sql, *rest)
    asked_at = time.monotonic()
    with Path(f"{file}.lock").open("a") as queue:
        fcntl.flock(queue, fcntl.LOCK_EX)
        if time.monotonic() - asked_at > _MOST_SECONDS_QUEUED:
            raise OperationalError("too many requests are waiting to write")
        log = Path(f"{file}-wal")
        if log.exists() and log.stat().st_size > WAL_BYTES:
            with connection.wrap_database_errors:
                checkpoint(file)
        return execute(sql, *rest)


def checkpoint(file: Path) -> None:
    """Copies the write-ahead log into the database, while no process can write.

    SQLite's automatic checkpoints run beside other connections' writes. In versions 3.7.0 to
    3.51.2 that can corrupt the database (the "WAL-reset bug"), so the settings turn them off.
    Its own `FULL` checkpoint is no cure, because that goes ahead without the lock if it is busy.
    """
    connect = partial(sqlite3.connect, file, timeout=DATABASE_TIMEOUT)
    with closing(connect()) as lock_holder, closing(connect()) as copier:
        lock_holder.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")
