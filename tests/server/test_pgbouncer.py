import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.known import NINE
from tests.play.test_races_server import at_once
from tests.rig.needs import need
from tests.rig.players import seated, stored, until
from tests.rig.site import free_port


@pytest.fixture(params=["transaction", "session"])
def pooled_url(request, postgresql_url):
    """Debian's PgBouncer as it comes, but for its addresses and its mode."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    need(program, "pgbouncer")
    with psycopg.connect(postgresql_url) as connection:
        real = {
            key: getattr(connection.info, key)
            for key in ("host", "port", "dbname", "user", "password")
        }
    port, server = free_port(), " ".join(f"{key}={value}" for key, value in real.items() if value)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "ini").write_text(
            f"[databases]\nsnug = {server}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {request.param}\n"
        )
        user = "nobody" if os.geteuid() == 0 else None  # It will not run as root.
        with subprocess.Popen([program, "--quiet", f"{folder}/ini"], user=user) as bouncer:

            def is_listening():
                with socket.socket() as probe:
                    return not probe.connect_ex(("127.0.0.1", port))

            until(is_listening)
            yield f"postgresql://anybody@127.0.0.1:{port}/snug"
            bouncer.kill()


def test_two_servers_start_at_once_and_serve_through_pgbouncer(
    pooled_url, postgresql_url, new_site
):
    settings = {"DATABASE_URL": pooled_url, "SNUGTABLE_SECRET_KEY": "shared"}
    sites = [new_site(**settings).launch() for _ in range(2)]
    for site in sites:
        site.await_ready()
    players = at_once(12, lambda n: seated(sites[n % 2], *range(9)))
    assert all(list(stored(each).values()) == [list(range(9))] for each in players)
    assert players[0].get(NINE).hook("state") == "finished"

    with psycopg.connect(postgresql_url) as direct:
        assert direct.execute("SHOW lock_timeout").fetchone() == ("5s",)
        own = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        assert not direct.execute(
            f"SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND {own}"
        ).fetchall()
