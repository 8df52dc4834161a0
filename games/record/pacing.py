"""Long work gives way to other requests, which share the interpreter and SQLite's one lock."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

_SLICE = 0.001
"""Seconds of work between pauses."""
_REST = 3
"""How many times longer a pause is than the work before it."""
_BUSY_FOR = 1.0

_last_other_request = 0.0


def note_other_request() -> None:
    global _last_other_request
    _last_other_request = time.monotonic()


def paced(items: Iterable[T], *, holds_lock: bool = False) -> Iterator[T]:
    """Rests between items while this worker has other visitors.

    Work that holds a lock always rests a little, since other workers may be waiting for that.
    """
    started = time.monotonic()
    for item in items:
        if (worked := time.monotonic() - started) > _SLICE:
            if time.monotonic() - _last_other_request < _BUSY_FOR:
                time.sleep(min(worked * _REST, 0.25))
            elif holds_lock:
                time.sleep(min(worked, 0.25))
            started = time.monotonic()
        yield item


def let_go_of_database() -> None:
    """Gives a pooled connection back. The next query takes another."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
