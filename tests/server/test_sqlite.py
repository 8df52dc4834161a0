"""Checkpoints, and backups of a database that is subtly damaged."""

import sqlite3
from contextlib import closing

import pytest

from games import days
from snugtable.environment import WAL_BYTES
from snugtable.middleware.sqlite import checkpoint
from tests.rig.histories import history_of, upload
from tests.rig.players import seated, stored


def test_nobody_can_write_during_a_checkpoint(tmp_path, monkeypatch):
    file, connect, outcomes = tmp_path / "database", sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            try:
                writer.execute("INSERT INTO numbers VALUES (1)")
            except sqlite3.OperationalError as error:
                outcomes.append(str(error))

    def watched(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(try_to_write)
        return connection

    with closing(connect(file, timeout=0, isolation_level=None)) as writer:
        writer.executescript("PRAGMA journal_mode=WAL; CREATE TABLE numbers (n)")
        size = file.stat().st_size
        monkeypatch.setattr(sqlite3, "connect", watched)
        checkpoint(file)
        assert (outcomes, file.stat().st_size > size) == (["database is locked"], True)


def test_sqlite_starts_no_checkpoint_of_its_own_and_the_log_still_stays_small(new_site):
    site = new_site(workers=2).start()
    ask = "print(connection.cursor().execute('PRAGMA wal_autocheckpoint').fetchone())"
    script = f"from django.db import connection; {ask}"
    assert site.manage("shell", "--verbosity=0", "--command", script).stdout == "(0,)\n"

    client, sizes = seated(site, 4), []
    for number in range(400):
        assert client.move(f"/nine/practice/{number:08}/", 0, 0).accepted
        sizes.append((site.data / "db.sqlite3-wal").stat().st_size)
    assert WAL_BYTES < max(sizes) < 1.1 * WAL_BYTES


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_database_whose_index_lacks_a_row_replaces_nothing(new_site, command):
    site = new_site().start()
    client, backup, live = seated(site, 4), site.folder / "backup", site.data / "db.sqlite3"
    upload(client, history_of(days.span(days.FIRST_DAY, 9)))
    site.manage("backup", backup).check_returncode()
    good = backup.read_bytes()

    # The index is hidden while a row changes, so it keeps the row's old key.
    damaged = live if command == "backup" else backup
    site.kill()
    entry = "SELECT sql FROM sqlite_master WHERE name = 'rounds_of_a_day'"
    redefine = "UPDATE sqlite_master SET sql = ? WHERE name = 'rounds_of_a_day'"
    with closing(sqlite3.connect(damaged, isolation_level=None)) as database:
        (definition,) = database.execute(entry).fetchone()
        for sql in (f"{definition} WHERE 0", definition):
            database.execute("PRAGMA writable_schema = ON")
            database.execute(redefine, [sql])
            database.execute("PRAGMA writable_schema = RESET")
            database.execute("UPDATE games_round SET day = NULL WHERE key = '2026-01-01' AND day")
        assert database.execute("PRAGMA quick_check").fetchone() == ("ok",)

    result = site.manage(command, backup)
    assert (result.returncode, f"{damaged} is damaged" in result.stderr) == (1, True)
    if command == "backup":
        assert backup.read_bytes() == good
    else:
        site.start()
        assert len(stored(client)) == 10
