"""Keeps the log readable in an outage, and free of secrets at any time."""

import logging
import re
import threading
import time

_QUIET_FOR = 10
_SECRETS = re.compile(
    r"(?i:\b(?:[0-9a-z]{4}-){5}[0-9a-z]{4}\b)"  # A recovery code, as it is shown
    r"|\b[0-9A-Z]{24}\b"  # and as it is stored.
    r"|\b[0-9a-z]{32}\b|\b[0-9a-f]{64}\b"  # A session's key, and a code's digest.
)


def redacted(text: str) -> str:
    """Hides codes and session keys, which a database's error or a path can quote."""
    return _SECRETS.sub("[secret]", text)


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record))


class RateLimitFilter(logging.Filter):
    """Lets each cause through once in ten seconds, with a count of those that were held back."""

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.Lock()
        self._causes: dict[tuple[str, str], tuple[float, int]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        # A library's messages differ in their arguments, so those are grouped by their template.
        is_own = record.name.startswith(("games", "guides", "snugtable"))
        cause = repr(error)[:80] if error else record.getMessage() if is_own else str(record.msg)
        key, now = (record.name, cause), time.monotonic()
        with self._lock:
            last, held = self._causes.get(key, (-_QUIET_FOR, 0))
            if now - last < _QUIET_FOR:
                self._causes[key] = last, held + 1
                return False
            if len(self._causes) > 1000:
                self._causes.clear()
            self._causes[key] = now, 0
        if held:
            record.msg, record.args = f"{record.getMessage()} (and {held} more since the last)", ()
        return True
