"""The commands `backup` and `restore`, on real sites."""

import os
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest

from games import days
from tests.known import NINE
from tests.rig.histories import history_of, upload
from tests.rig.needs import need
from tests.rig.players import code_of, seated, staff_of, stored
from tests.rig.tab import PASSWORD


def backed_up(site):
    site.manage("backup", file := site.folder / "backup").check_returncode()
    return file


def link(client, code):
    return client.post("/settings/link/", {"code": code, "confirm": "yes"})


def delete_database(site):
    for file in site.data.glob("db.sqlite3*"):
        file.unlink()


def test_a_backup_under_load_is_whole_and_restores(new_site):
    site = new_site(workers=2).start()
    client, done, accepted = seated(site, 4, 0), threading.Event(), []

    def keep_moving():
        busy = seated(site)
        for number in count():
            accepted.append(busy.move(f"/nine/practice/{number:08}/", 0, 0).accepted)
            if done.is_set() or number > 20_000:
                return

    load = threading.Thread(target=keep_moving)
    load.start()
    try:
        backup = backed_up(site)
    finally:
        done.set()
        load.join()
    assert (backup.stat().st_mode & 0o777, set(accepted)) == (0o600, {True})

    client.move(NINE, 2, 8)
    junk = site.folder / "junk"
    for content in (b"", b"not a database", backup.read_bytes()[:20_000]):
        junk.write_bytes(content)
        assert f"{junk} is damaged" in site.manage("restore", junk).stderr
    assert client.get(NINE).hook("moves") == "3"

    report = site.manage("restore", backup).stdout
    assert f"Restored {site.data / 'db.sqlite3'}" in report
    assert client.get(NINE).hook("moves") == "2"
    (replaced,) = site.data.glob("backups/db-before-restore-*-2026-03-14.sqlite3")
    assert str(replaced) in report
    site.manage("restore", replaced).check_returncode()
    assert client.get(NINE).hook("moves") == "3"


@pytest.mark.parametrize("live_is_lost", [False, True])
def test_a_restore_undoes_no_erase_new_code_or_merge(new_site, live_is_lost):
    site = new_site().start()
    eraser, replacer, joiner, host, chained = (seated(site, square) for square in range(5))
    joiner.move("/nine/2026-01-01/", 0, 8)
    erased_code, old_code, chained_code = map(code_of, (eraser, replacer, chained))
    backup = backed_up(site)

    eraser.post("/settings/erase/", {})
    for _ in range(2):
        replacer.post("/settings/new-code/", {})
    link(joiner, code_of(host))
    newcomer = seated(site, 7)
    link(chained, code_of(newcomer))
    newcomer.post("/settings/erase/", {})
    new_code = code_of(replacer)
    if live_is_lost:  # The night's backup still knows.
        shutil.copy(backup, backup := site.folder / "older")
        backed_up(site).rename(site.data / "backups/db-2026-03-14.sqlite3")
        site.kill()
        delete_database(site)
    site.manage("restore", backup).check_returncode()
    if live_is_lost:
        site.start()

    assert stored(eraser) == stored(chained) == {}
    stranger = seated(site)
    for code in (erased_code, chained_code):
        assert "has been erased" in link(stranger, code).text
    assert "has been replaced" in link(stranger, old_code).text
    assert (code_of(replacer), [*stored(replacer).values()]) == (new_code, [[1]])
    assert (code_of(joiner), len(stored(host))) == (code_of(host), 2)


def test_a_new_code_and_password_hold_even_if_the_players_table_is_lost(new_site):
    site = new_site().start()
    client, staff, live = seated(site, 4), staff_of(site), site.data / "db.sqlite3"
    old_code, backup = code_of(client), backed_up(site)
    client.post("/settings/new-code/", {})
    new_code = code_of(client)
    change = {"old_password": PASSWORD} | dict.fromkeys(
        ("new_password1", "new_password2"), "otter kettle"
    )
    assert staff.post("/admin/password_change/", change).status == 302
    site.kill()
    with closing(sqlite3.connect(live)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'games_player'"
        (page,) = database.execute(query).fetchone()
    with live.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))

    assert "games_player may be undone" in site.manage("restore", backup).stderr
    site.start()
    assert link(other := seated(site), new_code).status == 302
    assert [*stored(client).values()] == [*stored(other).values()] == [[4]]
    assert "has been replaced" in link(other, old_code).text
    assert staff.get("/admin/").status == 200


def test_one_backup_moves_a_running_site_to_a_new_machine(new_site):
    old, new = new_site().start(), new_site().start()
    client = seated(old, 4, 0)
    new.manage("restore", backed_up(old)).check_returncode()
    client.port = new.port
    assert (old.data / "key").read_text() != (new.data / "key").read_text()
    assert client.move(NINE, 2, 8).hook("moves") == "3"


@pytest.mark.parametrize("damage", ["cut off", "a lost header", "a lost page"])
def test_a_damaged_database_never_replaces_a_backup_and_a_backup_replaces_it(new_site, damage):
    site = new_site().start()
    client, live = seated(site, 4, 0), site.data / "db.sqlite3"
    backup = backed_up(site)
    site.kill()
    delete_database(site)
    good, page = backup.read_bytes(), bytes(4096)
    damaged = {
        "cut off": good[:100_000],
        "a lost header": page + good[4096:],
        "a lost page": good[:4096] + page + good[8192:],
    }[damage]
    live.write_bytes(damaged)

    assert f"{live} is damaged" in site.manage("backup", backup).stderr
    assert backup.read_bytes() == good
    site.manage("restore", backup).check_returncode()
    assert [each.read_bytes() for each in site.data.glob("backups/*damaged*3")] == [damaged]
    site.start()
    assert client.get(NINE).hook("moves") == "2"


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_database_whose_index_lacks_a_row_replaces_nothing(new_site, command):
    site = new_site().start()
    client, live = seated(site, 4), site.data / "db.sqlite3"
    upload(client, history_of(days.span(days.FIRST_DAY, 9)))
    backup = backed_up(site)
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


def test_moves_made_after_a_running_sites_database_is_replaced_outlast_a_restart(new_site):
    site = new_site(workers=2).start()
    client, backup = seated(site, 4), backed_up(site)
    with ThreadPoolExecutor(8) as pool:  # So that many threads have the old file open.
        assert set(pool.map(lambda _: client.get(NINE).status, range(64))) == {200}
    (site.data / "db.sqlite3").unlink()
    site.manage("restore", backup).check_returncode()
    dates = [f"2026-02-{day:02}" for day in range(1, 21)]
    assert all(client.move(f"/nine/{day}/", 0, 0).accepted for day in dates)
    site.kill()
    site.start()
    assert len(stored(client)) == 21


def test_a_backup_replaces_only_a_backup(new_site):
    site, other = new_site().start(), new_site().start()
    seated(site, 4)
    for file in (site.data / "key", site.data / "db.sqlite3", other.data / "db.sqlite3"):
        before = file.stat().st_ino
        assert "is not a backup" in site.manage("backup", file).stderr
        assert file.stat().st_ino == before
    for name in ("db.sqlite3-journal", "backups", "upkeep.lock"):
        assert "is not a backup" in site.manage("backup", site.data / name).stderr

    full = backed_up(site)
    before = backed_up(site).read_bytes()
    assert "has no players" in other.manage("backup", full).stderr
    assert full.read_bytes() == before


@pytest.mark.parametrize("last_stop", ["clean", "killed"])
def test_a_read_only_data_folder_can_be_backed_up(new_site, last_stop):
    need(os.geteuid() == 0, "root, to mount a folder")
    site, new = new_site().start(), new_site()
    client = seated(site, 4)
    site.kill()
    if last_stop == "clean":
        with closing(sqlite3.connect(site.data / "db.sqlite3")) as database:
            database.execute("SELECT * FROM sqlite_master")
    assert (site.data / "db.sqlite3-wal").exists() == (last_stop == "killed")
    (site.data / "key").unlink()
    mount = f'mount --bind -o ro {site.data} {site.data} && exec "$@"'
    site.command = ["unshare", "--mount", "sh", "-c", mount, "sh", *site.command]
    new.manage("restore", backed_up(site)).check_returncode()
    client.port = new.start().port
    assert client.get(NINE).hook("moves") == "1"


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_without_the_sites_settings_no_data_folder_is_made(new_site, tmp_path, command):
    site = new_site().start()
    backup = backed_up(site)
    del site.environment["SNUGTABLE_DATA_DIR"]
    site.environment |= {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    (line,) = site.manage(command, backup).stderr.splitlines()
    assert line.startswith("SNUGTABLE_DATA_DIR: there is no site in ")
    assert [*tmp_path.iterdir()] == []


def test_what_root_restores_belongs_to_the_folders_owner(new_site):
    need(os.geteuid() == 0, "root, to make another user's files")
    source, site = new_site().start(), new_site()
    os.chown(site.data, 65534, 65534)
    site.manage("restore", backed_up(source)).check_returncode()
    assert {file.stat().st_uid for file in site.data.rglob("*")} == {65534}


KILLED_AT_STEP = """
import os, sys
from django.core.management import call_command

steps = {step}
def count(frame, event, argument):
    global steps
    if not frame.f_code.co_filename.endswith(("backups.py", "restoring.py", "retention.py")):
        return None
    if event == "line" and not (steps := steps - 1):
        os.kill(os.getpid(), 9)
    return count

if steps < 0:
    import atexit
    atexit.register(lambda: print(-steps - 1))
sys.settrace(count)
{action}
"""
ACTIONS = {
    "backup": "call_command('backup', {file!r})",
    "restore": "call_command('restore', {file!r})",
    "restore into nothing": "call_command('restore', {file!r})",
    "upkeep": "from snugtable.server import backups, sqlite\n"
    "backups.add(sqlite.live_file()); call_command('prune')",
}


@pytest.mark.parametrize("name", ACTIONS)
def test_a_kill_at_any_step_loses_nothing(new_site, full, name):
    """It is killed after so many lines of that code, spread evenly: eight ways, or sixty."""
    site = new_site().start()
    client, leaver = seated(site, 4, 0), seated(site, 4)
    backup = backed_up(site)
    leaver.post("/settings/erase/", {})
    site.kill()
    if name == "restore into nothing":
        delete_database(site)
        shutil.rmtree(site.data / "backups", ignore_errors=True)
    shutil.copytree(site.data, start := site.folder / "start")

    def run(step):
        shutil.rmtree(site.data)
        shutil.copytree(start, site.data)
        script = KILLED_AT_STEP.format(step=step, action=ACTIONS[name].format(file=str(backup)))
        return site.manage("shell", "--verbosity=0", "--command", f"exec({script!r}, {{}})")

    lines = int(run(-1).stdout.split()[-1])
    # Until it has noted which file it is restoring, a restore has not begun.
    first = 30 if name == "restore into nothing" else 1
    ways = 60 if full else 8
    # None is at the very end, since the number of lines differs a little from run to run.
    for step in (first + (lines - first) * (2 * way + 1) // (2 * ways) for way in range(ways)):
        assert run(step).returncode == -9
        with site:
            assert client.get(NINE).hook("moves") == "2", step
            assert stored(leaver) == {} or name == "restore into nothing"
    for each in (backup, *site.data.glob("backups/*.sqlite3")):
        with closing(sqlite3.connect(each)) as database:
            assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_the_draft_of_a_killed_backup_is_tidied_away(new_site):
    site = new_site().start()
    (folder := site.folder / "copies").mkdir()
    kill = (
        "from snugtable.server import backups; import os; backups.publish = lambda *_: os._exit(9)"
    )
    backup = f"from django.core.management import call_command as run; run('backup', '{folder}/a')"
    with pytest.raises(subprocess.CalledProcessError):
        site.manage("shell", "--command", f"{kill}; {backup}").check_returncode()
    assert len([*folder.iterdir()]) == 1
    site.manage("backup", folder / "b").check_returncode()
    assert [*folder.iterdir()] == [folder / "b"]
