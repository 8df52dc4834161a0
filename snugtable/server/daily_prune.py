"""Runs `prune` inside the server, for hosts that have no shell or timer to run it."""

import fcntl
import io
import logging
import threading
import time

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

logger = logging.getLogger(__name__)

_DAY = 24 * 60 * 60


def start() -> None:
    if settings.AUTO_PRUNE:
        threading.Thread(target=_prune_every_day, daemon=True).start()


def _prune_every_day() -> None:
    with (settings.DATA_DIR / "prune.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # One worker prunes. If it stops, another takes over.
        while True:
            try:
                call_command("prune", stdout=io.StringIO())
            except CommandError as error:
                logger.error("The daily prune failed. %s", error)
            connection.close()
            time.sleep(_DAY)
