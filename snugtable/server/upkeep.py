"""What the server does unasked, once a day: it backs SQLite up, and then prunes."""

import ctypes
import io
import logging
import threading
import time
from contextlib import suppress
from datetime import date, timedelta
from multiprocessing.sharedctypes import RawArray
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.locks import locked
from snugtable.server import backups, restoring, sqlite

logger = logging.getLogger(__name__)

_NIGHT = timedelta(hours=3)
"""When in the UTC day it is due. Midnight would fall on Number Grid's busiest minutes."""
_RETRY_AFTER = timedelta(minutes=15)
_LOOK_EVERY = 10

# Made before the workers are forked, so that they all share it. A full disk could not hold it.
_failure = RawArray(ctypes.c_char, 1000)


def failure() -> str:
    """Why the latest backup failed, if it did."""
    return _failure.value.decode(errors="replace")


def start() -> None:
    threading.Thread(target=_run, daemon=True).start()


def _run() -> None:
    with locked(settings.DATA_DIR / "upkeep.lock"):  # If this worker stops, another takes over.
        live = sqlite.live_file()
        while True:
            occasion = day, _ = _occasion(live)
            connection.close()  # The file may have been replaced since yesterday.
            went_well = all([not live or _back_up(live, day), _prune()])
            retry_at = timezone.now() + _RETRY_AFTER
            while _occasion(live) == occasion and (went_well or timezone.now() < retry_at):
                time.sleep(_LOOK_EVERY)


def _occasion(live: Path | None) -> tuple[date, int]:
    """The upkeep's date, and the database's inode. A new day or a lost file calls for upkeep."""
    day = (timezone.now() - _NIGHT).date()
    with suppress(OSError):
        if live and (found := live.stat()).st_size:
            return day, found.st_ino
    return day, 0


def _back_up(live: Path, day: date) -> bool:
    try:
        restoring.recover(live)
        try:
            days = backups.listed(live).values()
            if not any(day <= each <= timezone.now().date() for each in days):
                backups.add(live)
        finally:
            backups.delete_old(live)
    except Exception as error:  # Whatever went wrong, the owner must hear, and this thread live on.
        logger.error("The backup failed. %s", error)
        _failure.value = str(error).encode(errors="replace")[: len(_failure)]
        return False
    _failure.value = b""
    return True


def _prune() -> bool:
    try:
        call_command("prune", stdout=io.StringIO())
    except Exception as error:
        logger.error("The prune failed. %s", error)
        return False
    finally:
        # PostgreSQL's goes back to the pool. SQLite's stays, as a full disk could not reopen it.
        connection.close_if_unusable_or_obsolete()
    return True
