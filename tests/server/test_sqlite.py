"""Checkpoints of the write-ahead log."""

import sqlite3
from contextlib import closing

from snugtable.environment import WAL_BYTES
from snugtable.server.sqlite import checkpoint
from tests.rig.players import seated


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
