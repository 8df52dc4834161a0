"""Django's database sessions, made to outlast a new secret key and a full disk."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.core import signing
from django.db import OperationalError, connection
from django.utils import timezone
from django.utils.encoding import force_str


class _Unchecked(signing.Signer):
    """A session never leaves the database, so its signature guards nothing.

    Checking it would cut off every player when the site moves to a new machine, or loses its key.
    A staff login still ends then, because Django signs that separately.
    """

    def unsign(self, signed_value: str) -> str:
        return signed_value.partition(self.sep)[0]


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie may hold a NUL, which PostgreSQL cannot search for.
        super().__init__(session_key if session_key and session_key.isprintable() else None)
        self._stored: dict[str, Any] = {}

    def load(self) -> dict[str, Any]:
        """Django's own, in plain SQL. Nearly every request runs it, and the ORM is slow to."""
        query = (
            "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
        )
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            if row := cursor.execute(query, [self.session_key, now]).fetchone():
                return self.decode(row[0])
        self._session_key = None
        return {}

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        try:
            self._stored = _Unchecked().unsign_object(force_str(session_data))
        except ValueError:
            self._stored = {}
        return dict(self._stored)

    def save(self, must_create: bool = False) -> None:
        """A renewal that cannot be written is left for the next visit, and the page is served."""
        try:
            super().save(must_create)
        except UpdateError as error:
            is_renewal = self._stored | {"renewed": self.get("renewed")} == dict(self.items())
            if not (is_renewal and isinstance(error.__context__, OperationalError)):
                raise
