"""What a site does by itself, with nothing set."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress
from datetime import date, timedelta
from functools import partial

import pytest

from tests.known import NINE
from tests.rig.needs import need
from tests.rig.players import code_of, seated, staff_of, start_on_database, stored, until


def backups(site):
    return sorted(each.name for each in site.data.glob("backups/*.sqlite3"))


def next_morning(site, day="2026-03-15"):
    """Restarts the site on a later day, and waits for its upkeep."""
    site.kill()
    site.set_clock(f"{day}T09:00Z")
    site.start()
    until(lambda: f"db-{day}.sqlite3" in backups(site))


def test_a_running_site_backs_up_and_then_prunes_each_night(new_site):
    site = new_site(workers=2).start()
    until(lambda: backups(site) == ["db-2026-03-14.sqlite3"])
    client, practice = seated(site, 4), "/nine/practice/7K3M9QXA/"
    client.move(practice, 0, 4)
    site.set_clock("2026-04-20T03:01Z")
    until(lambda: client.get(practice).hook("moves") == "0")
    assert backups(site) == ["db-2026-04-20.sqlite3"]
    with closing(sqlite3.connect(site.data / "backups" / backups(site)[0])) as backup:
        assert backup.execute("SELECT count(*) FROM games_round").fetchone() == (2,)
    assert len(site.log.read_text().splitlines()) == 1


def test_fourteen_days_are_kept_and_other_files_are_left_alone(new_site):
    site = new_site().start()
    until(lambda: backups(site))
    folder, others = site.data / "backups", ["db-mine-2020-01-01.sqlite3", "x-2020-01-01.sqlite3"]
    names = [f"db-{date(2026, 3, 15) - timedelta(age)}.sqlite3" for age in range(20)]
    for name in (*names[2:], *others, "db-before-upgrade-2026-03-01.sqlite3"):
        shutil.copy(folder / names[1], folder / name)
    next_morning(site)
    until(lambda: backups(site) == sorted([*names[:14], *others]))


def test_an_erased_code_is_in_no_file_after_the_night_and_no_file_is_open_to_others(new_site):
    site = new_site().start()
    clients = [seated(site, 4) for _ in range(120)]
    codes = [code_of(each).replace("-", "").encode() for each in clients]
    for each in clients[::2]:
        each.post("/settings/erase/", {})

    def files():
        return [*site.data.glob("db.sqlite3*"), *site.data.glob("backups/*-03-15.sqlite3")]

    def found():
        return [code for code in codes if any(code in each.read_bytes() for each in files())]

    assert found() == codes
    (site.data / "db.sqlite3").chmod(0o644)  # As an earlier release left it.
    next_morning(site)
    until(lambda: found() == codes[1::2])
    assert {each.stat().st_mode & 0o777 for each in files()} == {0o600}


@pytest.mark.parametrize("loss", ["deleted", "cut to nothing", "migrated afresh"])
def test_a_lost_database_comes_back_from_its_newest_good_backup(new_site, loss):
    site = new_site().start()
    client, live = seated(site, 4), site.data / "db.sqlite3"
    for number, day in enumerate(("2026-03-15", "2026-03-16", "2026-03-17"), start=1):
        next_morning(site, day)
        client.move("/nine/practice/7K3M9QXA/", number - 1, number)
    site.kill()
    os.truncate(site.data / "backups/db-2026-03-17.sqlite3", 50_000)
    for file in site.data.glob("db.sqlite3*"):
        file.unlink()
    if loss == "cut to nothing":
        live.touch()
    elif loss == "migrated afresh":
        site.manage("migrate").check_returncode()

    site.start()
    assert client.get("/nine/practice/7K3M9QXA/").hook("moves") == "1"
    (line,) = (each for each in site.log.read_text().splitlines() if "come back" in each)
    assert ("db-2026-03-16.sqlite3" in line, "To start afresh" in line) == (True, True)

    site.kill()
    live.unlink()
    shutil.rmtree(site.data / "backups")
    site.start()
    assert stored(client) == {}


@pytest.mark.parametrize("lose", [os.unlink, partial(os.truncate, length=0)])
def test_a_database_that_is_lost_under_a_running_site_comes_back(new_site, lose):
    site = new_site(workers=2).start()
    client = seated(site, 4)
    next_morning(site)
    lose(site.data / "db.sqlite3")
    until(lambda: "come back" in site.log.read_text())
    until(lambda: client.get(NINE).hook("moves") == "1")
    assert client.move(NINE, 1, 0).accepted
    next_morning(site, "2026-03-16")
    assert client.get(NINE).hook("moves") == "2"


def test_while_backups_fail_only_the_newest_outlives_its_days(new_site):
    site = new_site().start()
    seated(site, 4)
    next_morning(site)
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as live:
        live.execute("ALTER TABLE games_round RENAME TO elsewhere")
    site.set_clock("2026-05-01T12:00Z")
    until(lambda: "db-2026-03-14.sqlite3" not in backups(site))
    assert backups(site) == ["db-2026-03-15.sqlite3"]


def test_an_upgrade_is_backed_up_as_it_was(new_site):
    _, site, _ = start_on_database(new_site, 5)
    with closing(
        sqlite3.connect(site.data / "backups/db-before-upgrade-2026-03-14.sqlite3")
    ) as old:
        query = "SELECT max(name) FROM django_migrations WHERE app = 'games'"
        assert old.execute(query).fetchone()[0].startswith("0005")


def test_a_superuser_can_download_the_backup_and_other_staff_cannot(new_site):
    site = new_site().start()
    staff = staff_of(site)
    until(lambda: backups(site))
    assert "Sat 14 Mar, 12:00 UTC" in staff.get("/admin/").text
    reply = staff.get("/admin/backup/")
    assert reply.body == (site.data / "backups/db-2026-03-14.sqlite3").read_bytes()
    assert "no-store" in reply.headers["Cache-Control"]

    assert site.client().get("/admin/backup/").status == 302
    site.manage("shell", "--command", "User.objects.update(is_superuser=False)").check_returncode()
    assert staff.get("/admin/backup/").status == 403
    assert "/admin/backup/" not in staff.get("/admin/").text


@contextmanager
def small_disk(site):
    need(os.geteuid() == 0, "root, to mount a disk")
    full = site.data.rename(site.folder / "before")
    site.data.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "small", site.data], check=True)
    try:
        shutil.copytree(full, site.data, dirs_exist_ok=True)
        with site:
            yield
    finally:
        subprocess.run(["umount", "--lazy", site.data], check=True)


def fill(site, leaving=0):
    with suppress(OSError), (site.data / "filler").open("ab") as filler:
        filler.write(bytes(shutil.disk_usage(site.data).free - leaving))


def test_the_oldest_backups_give_way_on_a_small_disk(new_site):
    with small_disk(site := new_site()):
        until(lambda: backups(site))
        for day in (10, 11, 12):
            (site.data / f"backups/db-2026-03-{day}.sqlite3").write_bytes(bytes(4 * 2**20))
        fill(site, leaving=5 * 2**20)
        next_morning(site)
        assert backups(site) == [f"db-2026-03-{day}.sqlite3" for day in (12, 14, 15)]
        (site.data / "filler").unlink()
        fill(site, leaving=9 * 2**20)
        site.manage("restore", site.data / "backups/db-2026-03-14.sqlite3").check_returncode()
        assert "db-2026-03-12.sqlite3" not in backups(site)


def test_on_a_full_disk_every_page_is_read_and_the_admin_is_told(new_site):
    with small_disk(site := new_site()):
        client, staff = seated(site, 4), staff_of(site)
        staff.get("/admin/")
        until(lambda: backups(site))
        fill(site)
        site.set_clock("2026-03-17T12:00Z")
        until(lambda: "The last backup failed" in staff.get("/admin/").text)
        # The write-ahead log may have room left, or give some back when it is emptied.
        moves = (fill(site) or client.move(f"/nine/practice/{n:08}/", 0, 0) for n in range(500))
        assert any(each.status == 503 for each in moves)

        site.set_clock("2026-03-19T12:00Z")
        for path in ("/", NINE, "/grid/", "/stats/", "/settings/", "/nine/archive/"):
            assert client.get(path).status == 200
        assert [*stored(client).values()] == [[4]]
        assert "The disk is too full" in staff.get("/admin/").text
        assert backups(site) == ["db-2026-03-14.sqlite3"]

        (site.data / "filler").unlink()
        site.set_clock("2026-03-19T12:16Z")
        until(lambda: "Thu 19 Mar" in staff.get("/admin/").text.partition("Players a day")[0])
        assert "failed" not in staff.get("/admin/").text
