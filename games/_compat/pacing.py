"""Old ways to pause long work. `snugtable.middleware.queues` made them unnecessary."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import connection

T = TypeVar("T")


def note_other_request() -> None:
    pass


def paced(items: Iterable[T], *, holds_lock: bool = False) -> Iterator[T]:
    yield from items


def let_go_of_database() -> None:
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
