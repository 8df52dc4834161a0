"""Puts a backup in the place of a SQLite database, without undoing what players did on purpose."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from games.models import RetiredCode
from games.record import players
from snugtable.server import backups, sqlite

logger = logging.getLogger(__name__)

_RECOVERED = (
    "%s was missing or empty, and has come back from %s. To start afresh on purpose, stop the "
    "site, and delete both that database and the folder %s."
)
_KEEP_PASSWORD = "UPDATE auth_user SET password = :password WHERE username = :username"
_KEEP_NEWER_SESSION = """
    INSERT INTO django_session VALUES (:session_key, :session_data, :expire_date)
    ON CONFLICT (session_key) DO UPDATE
    SET session_data = excluded.session_data, expire_date = excluded.expire_date
    WHERE excluded.expire_date > expire_date
"""


def recover(live: Path) -> None:
    """Brings a missing or empty database back from its newest good backup, if it has one.

    A damaged one raises, since only its owner can decide to replace it.
    """
    if backups.folder_of(live).is_dir():
        # It looks under the lock, or it could undo a restore that the owner has just begun.
        with backups.drafting_in(backups.folder_of(live)) as draft:
            _recover(live, draft)


def _recover(live: Path, draft: Path) -> None:
    note, is_blank = _note_of(live), True
    if live.exists() and live.stat().st_size:
        # Not read-only, so that SQLite can roll back a restore that was killed.
        with connection.wrap_database_errors, closing(sqlite3.connect(live)) as database:
            if backups.was_played_in(database):
                return note.unlink(missing_ok=True)
            is_blank = not backups.tables_in(database)
    unfinished = [Path(note.read_text())] if note.exists() else []
    for backup in filter(os.path.isfile, [*unfinished, *backups.listed(live)]):
        if is_blank or backups.has_players(backup):
            try:
                _restore(backup, live, draft)
            except backups.DamagedError as error:
                logger.error("%s", error)
            else:
                return logger.warning(_RECOVERED, live, backup, backups.folder_of(live))
    return None


def _note_of(live: Path) -> Path:
    """A file that names the backup being restored, so that `recover` can finish after a kill."""
    return backups.folder_of(live) / f".restoring-{live.name}"


def restore(source: Path, live: Path) -> Path | None:
    """Restores a backup, with the site running or not. Returns where the replaced data is kept."""
    if not source.is_file():
        raise CommandError(f"There is no database at {source}.")
    backups.folder_of(live).mkdir(mode=0o700, exist_ok=True)
    with backups.drafting_in(backups.folder_of(live)) as draft:
        return _restore(source, live, draft)


def _restore(source: Path, live: Path, draft: Path) -> Path | None:
    _note_of(live).write_text(str(source))
    try:
        backups.copy(source, draft)
        backups.make_room(live, backups.size_of(draft) + backups.size_of(live), sparing=source)
        with _as_the_database(draft):
            call_command("migrate", interactive=False, verbosity=0, fake_initial=True)
        with sqlite.writers_held(live):  # So that no erase can slip in before the swap.
            return _swap_in(draft, live)
    finally:
        draft.unlink(missing_ok=True)
        _note_of(live).unlink(missing_ok=True)


def _swap_in(draft: Path, live: Path) -> Path | None:
    time = f"{timezone.now():%H%M%S}"
    if newest := next(filter(backups.has_players, backups.listed(live)), None):
        _carry_over(newest, draft)  # The live database may be lost, or too damaged to tell.
    kept = _keep(live, time, draft.with_name(f"{draft.name}-of-live"))
    if kept:
        _carry_over(kept, draft)
    # The result becomes the newest backup, or a loss today would bring back what it replaced.
    backups.publish(draft, restored := backups.name_for(live, f"restored-{time}"))
    _overwrite(live, restored)
    return kept


@contextmanager
def _as_the_database(draft: Path) -> Iterator[None]:
    """Points this thread's connection at a draft, and leaves that as one file afterwards."""
    connection.close()
    own = connection.settings_dict  # Other threads share this dict, so it is not changed.
    connection.settings_dict = own | {"NAME": str(draft)}
    try:
        yield
        connection.cursor().execute("PRAGMA journal_mode=DELETE")
    finally:
        connection.close()
        connection.settings_dict = own


def _keep(live: Path, time: str, draft: Path) -> Path | None:
    """Backs up the database that is to be replaced. One that is damaged is moved as it is."""
    if not live.exists() or not live.stat().st_size:
        live.unlink(missing_ok=True)  # A running site would keep an emptied file locked.
        return None
    try:
        sqlite.checkpoint(live)  # Waits for any write that has begun.
        with backups.reading(live) as database:
            if not backups.tables_in(database):
                return None
        backups.copy(live, draft)
    except (backups.DamagedError, sqlite3.DatabaseError) as error:
        if isinstance(error, sqlite3.DatabaseError) and not backups.is_damage(error):
            raise
        kept = backups.name_for(live, f"damaged-{time}")
        for old, new in zip(sqlite.with_logs(live), sqlite.with_logs(kept), strict=True):
            with suppress(FileNotFoundError):
                old.rename(new)
        return kept
    backups.publish(draft, kept := backups.name_for(live, f"before-restore-{time}"))
    return kept


def _carry_over(later: Path, draft: Path) -> None:
    """Repeats in a draft the erases, new codes and merges that a later database knows of.

    Its sessions come too, since the device that replaced a code may know the new one no other way.
    So do staff passwords, which may have been changed for good reason.
    """
    # `heir` is missing from the database's first version.
    retired = [
        RetiredCode(row["digest"], row["reason"], row["successor"], row.get("heir", ""))
        for row in _rows(later, "games_retiredcode")
    ]
    codes = {row["digest"]: row["code"] for row in _rows(later, "games_player")}
    with _as_the_database(draft):
        players.retire_again(retired, codes)
    with closing(sqlite3.connect(draft)) as database, database:
        database.executemany(_KEEP_NEWER_SESSION, _rows(later, "django_session"))
        database.executemany(_KEEP_PASSWORD, _rows(later, "auth_user"))


def _rows(file: Path, table: str) -> Iterator[dict[str, str]]:
    """As many of a table's rows as any damage lets be read."""
    try:
        with backups.reading(file) as database:
            if table in backups.tables_in(database):
                database.row_factory = sqlite3.Row
                yield from map(dict, database.execute(f"SELECT * FROM {table}"))
    except sqlite3.DatabaseError as error:
        if not backups.is_damage(error):
            raise
        logger.warning("%s is damaged, so recent changes to %s may be undone.", file, table)


def _overwrite(live: Path, source: Path) -> None:
    """Copies through SQLite's locks, so that a running site sees the old data or the new."""
    if not live.exists():
        for each in sqlite.with_logs(live):  # A deleted database's log must not apply to this one.
            each.unlink(missing_ok=True)
        live.touch(mode=0o600)
    with backups.reading(source) as backup, closing(sqlite3.connect(live, timeout=60)) as database:
        database.execute("PRAGMA wal_autocheckpoint=0")  # See `sqlite.checkpoint`.
        backup.backup(database)
