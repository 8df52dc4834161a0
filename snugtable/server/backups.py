"""Copies of a SQLite database, made with SQLite's own online backup."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from games.models import Round


def live_database(*, otherwise: str) -> Path:
    if connection.vendor != "sqlite":
        raise CommandError(f"This site is on PostgreSQL. Use {otherwise}")
    return Path(connection.settings_dict["NAME"])


def back_up(live: Path, target: Path) -> None:
    """Copies the database, checks the copy, and only then replaces the target.

    The file's owner alone can read it.
    """
    _require_file(live)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / "draft"
        draft.touch(mode=0o600)
        with _reporting_damage(live), closing(sqlite3.connect(draft)) as copy:
            with closing(_open(live)) as source:
                source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, with nothing beside it.
            _check(copy, live)
        draft.replace(target)


def restore(source: Path, live: Path) -> Path | None:
    """Restores a backup through SQLite's locks, so a running site sees the old data or the new.

    If the live file is too damaged for that, it is moved aside, and its new path is returned.
    """
    _require_file(source)
    with _reporting_damage(source), closing(_open(source)) as backup:
        _check(backup, source)
    if not live.exists():  # A deleted database's log must not be applied to the new one.
        for suffix in ("-wal", "-shm"):
            live.with_name(live.name + suffix).unlink(missing_ok=True)
    try:
        _copy(source, live)
    except sqlite3.DatabaseError as error:
        if not _is_damage(error):
            raise
        aside = Path(tempfile.mkdtemp(prefix="damaged-", dir=live.parent))
        for name in (live.name, f"{live.name}-wal", f"{live.name}-shm"):
            if live.with_name(name).exists():
                live.with_name(name).rename(aside / name)
        _copy(source, live)
        return aside / live.name
    return None


def _copy(source: Path, live: Path) -> None:
    with closing(_open(source)) as backup, closing(sqlite3.connect(live, timeout=60)) as database:
        database.execute("PRAGMA wal_autocheckpoint=0")  # See middleware/sqlite.py.
        backup.backup(database)


def _open(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=60)


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    return error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _require_file(path: Path) -> None:
    if not path.is_file():
        raise CommandError(f"There is no database at {path}.")


def _damaged(path: Path, cause: object) -> CommandError:
    return CommandError(f"{path} is damaged, so nothing has changed: {cause}")


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if _is_damage(error):
            raise _damaged(path, error) from error
        raise


def _check(database: sqlite3.Connection, path: Path) -> None:
    # `quick_check` is not enough: it does not compare an index with its table.
    if (verdict := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise _damaged(path, verdict)
    query = "SELECT 1 FROM sqlite_master WHERE name = ?"
    if not database.execute(query, [Round._meta.db_table]).fetchone():
        raise CommandError(f"{path} is not a Snugtable database.")
