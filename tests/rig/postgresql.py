"""A database of one's own on the PostgreSQL server that TEST_POSTGRESQL names."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg


@contextmanager
def new_database(server: str) -> Iterator[str]:
    """Gives the URL of an empty database, and drops it afterwards."""
    name = f"snugtable_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield f"postgresql://{urlsplit(server).netloc}/{name}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
