"""Makes and keeps backups of a SQLite database. Each is one checked file that only its owner reads.

A backup is written as a draft and then renamed, so a kill at any moment harms nothing.
"""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from django.core.management import CommandError
from django.utils import timezone

from games.locks import locked
from snugtable.server.sqlite import with_logs

DAYS_KEPT = 14
"""The "Your data" guide states this figure to players."""

_LEFT_FREE = 10 * 2**20
"""Bytes that a backup must leave on the disk, beside room for the database to double."""

_DRAFT = ".snugtable-draft"


class DamagedError(CommandError):
    def __init__(self, file: Path, cause: object) -> None:
        super().__init__(f"{file} is damaged, so nothing has changed: {cause}")


# The folder beside the database


def folder_of(live: Path) -> Path:
    return live.parent / "backups"


def name_for(live: Path, occasion: str = "") -> Path:
    """Where today's backup goes: `db-2027-03-14.sqlite3`, or `db-OCCASION-2027-03-14.sqlite3`."""
    parts = live.name.removesuffix(".sqlite3"), occasion, str(timezone.now().date())
    return folder_of(live) / f"{'-'.join(filter(None, parts))}.sqlite3"


def listed(live: Path) -> dict[Path, date]:
    """This database's backups with their dates, the newest first. Other files are not its own."""
    occasion = r"(-before-upgrade|-(before-restore|restored|damaged)-\d{6})?"
    stem, found = re.escape(live.name.removesuffix(".sqlite3")), []
    for file in folder_of(live).glob("*.sqlite3"):
        if match := re.fullmatch(rf"{stem}{occasion}-(?P<day>\d{{4}}-\d\d-\d\d)", file.stem):
            with suppress(ValueError, FileNotFoundError):
                day = date.fromisoformat(match["day"])
                # A wrong clock may have dated one in the future. That one is not the newest.
                found.append((day <= timezone.now().date(), day, made_at(file), file))
    return {file: day for _, day, _, file in sorted(found, reverse=True)}


def made_at(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime, UTC)


def add(live: Path, occasion: str = "") -> None:
    """Adds a backup to the folder. If the disk is short of room, the oldest give way."""
    folder_of(live).mkdir(mode=0o700, exist_ok=True)
    with drafting_in(folder_of(live)) as draft:
        _refuse_to_displace(live, *listed(live))
        make_room(live, size_of(live))
        copy(live, draft)
        publish(draft, name_for(live, occasion))


def delete_old(live: Path) -> None:
    for file, day in _all_but_newest(live).items():
        if timezone.now().date() - day >= timedelta(DAYS_KEPT):
            _delete(file)


def _all_but_newest(live: Path) -> dict[Path, date]:
    """Leaves out the backup that a lost database would come back from."""
    found = listed(live)
    newest = next(filter(has_players, found), next(iter(found), None))
    return {file: day for file, day in found.items() if file != newest}


def size_of(database: Path) -> int:
    return sum(each.stat().st_size for each in with_logs(database) if each.exists())


def make_room(live: Path, size: int, sparing: Path | None = None) -> None:
    """Deletes the oldest backups until `size` bytes fit. If they never would, it deletes none."""
    expendable = [file for file in _all_but_newest(live) if file != sparing]
    lacking = size + size_of(live) + _LEFT_FREE - shutil.disk_usage(folder_of(live)).free
    if (short := lacking - sum(map(size_of, expendable))) > 0:
        raise CommandError(f"The disk is too full. Free at least {short // 2**20 + 1} MB on it.")
    while lacking > 0:
        lacking -= size_of(expendable[-1])
        _delete(expendable.pop())


def _delete(backup: Path) -> None:
    for each in with_logs(backup):
        each.unlink(missing_ok=True)


# Any one backup


def write(live: Path, target: Path) -> None:
    """Backs up to a file of the caller's choice, which may replace only an earlier backup."""
    if not target.parent.is_dir():
        raise CommandError(f"There is no folder {target.parent}.")
    if target in with_logs(live.resolve()) or (target.exists() and not _is_replaceable(target)):
        raise CommandError(f"{target} is not a backup, so it was left alone. Name another file.")
    with drafting_in(target.parent) as draft:
        copy(live, draft)
        _refuse_to_displace(live, target)
        publish(draft, target)


def _is_replaceable(file: Path) -> bool:
    if not file.is_file() or file.suffix == ".lock":
        return False
    with file.open("rb") as opened:
        header = opened.read(19)
    # The last of those bytes is 2 in a database with a write-ahead log, as any site's live one is.
    return not header or (header[-1] == 1 and is_snugtable(file))


def _refuse_to_displace(live: Path, *backups: Path) -> None:
    if not has_players(live) and (fuller := next(filter(has_players, backups), None)):
        raise CommandError(f"{live} has no players and {fuller} has, so no backup was made.")


@contextmanager
def drafting_in(folder: Path) -> Iterator[Path]:
    """Locks a folder, and gives a name to draft under. Any draft that a kill left there goes."""

    def tidy() -> None:
        for each in folder.glob(f"{_DRAFT}*"):
            each.unlink()

    with locked(folder):
        tidy()
        try:
            yield folder / _DRAFT
        finally:
            tidy()


def copy(source: Path, draft: Path) -> None:
    """Copies a database as it is at one moment, without its free pages, and checks the copy."""
    if not source.is_file():
        raise CommandError(f"There is no database at {source}.")
    draft.touch(mode=0o600)
    try:
        with reading(source) as database:
            database.execute("VACUUM INTO ?", [str(draft)])
        with reading(draft) as database:
            # `quick_check` is not enough: it does not compare an index with its table.
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        raise DamagedError(source, error) if is_damage(error) else error from None
    if verdict != "ok":
        raise DamagedError(source, verdict)
    if not is_snugtable(draft):
        raise DamagedError(source, "it is not a Snugtable database")


def publish(draft: Path, target: Path) -> None:
    """Gives a draft its name once it is safely on the disk, and dates it by the site's clock."""
    os.utime(draft, (timezone.now().timestamp(),) * 2)
    with draft.open("rb") as opened:
        os.fsync(opened.fileno())
    draft.replace(target)


def reading(file: Path) -> closing[sqlite3.Connection]:
    # With no log beside it, SQLite would make one, which a read-only folder does not allow.
    is_frozen = not os.access(file.parent, os.W_OK) and not Path(f"{file}-wal").exists()
    address = f"{file.resolve().as_uri()}?{'immutable=1' if is_frozen else 'mode=ro'}"
    return closing(sqlite3.connect(address, uri=True, timeout=60))


def is_damage(error: sqlite3.DatabaseError) -> bool:
    return error.sqlite_errorname.startswith(
        ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_CONSTRAINT")
    )


def is_snugtable(file: Path) -> bool:
    with suppress(sqlite3.Error), reading(file) as database:
        return "games_round" in tables_in(database)
    return False


def has_players(file: Path) -> bool:
    """A file that is missing, or cannot be read, has none."""
    with suppress(sqlite3.Error), reading(file) as database:
        return was_played_in(database)
    return False


def tables_in(database: sqlite3.Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


def was_played_in(database: sqlite3.Connection) -> bool:
    """Whether anybody has ever played. One who has since been erased or pruned counts."""
    signs = {"games_player": "1", "games_retiredcode": "1", "games_daytotal": "players"}
    return any(
        database.execute(f"SELECT 1 FROM {table} WHERE {signs[table]}").fetchone()
        for table in signs.keys() & tables_in(database)
    )
