"""A start that is cut short, or short of something, is finished by the next."""

import os
import re
import sqlite3
from contextlib import closing

import pytest

from snugtable import environment
from tests.rig.players import seated

KILLED_WHILE_MIGRATING = """
import os
from django.db.migrations.recorder import MigrationRecorder
from snugtable.server import start_up

record = MigrationRecorder.record_applied
MigrationRecorder.record_applied = lambda self, app, name: (
    os._exit(9) if f"{app}.{name}".startswith("%s") else record(self, app, name)
)
start_up.migrate()
"""


@pytest.mark.parametrize("migration", ["admin.0001", "games.0003"])
def test_a_kill_between_a_migration_and_its_record_is_survived(new_site, database, migration):
    site = new_site(**database)
    assert site.manage("shell", "--command", KILLED_WHILE_MIGRATING % migration).returncode == 9
    assert seated(site.start(), 4)


def test_a_first_migration_that_an_earlier_release_left_unrecorded_is_finished(new_site):
    site = new_site()
    site.manage("migrate", "admin", "0001").check_returncode()
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as database, database:
        database.execute("DELETE FROM django_migrations WHERE app = 'admin'")
    assert seated(site.start(), 4)


def test_damaged_static_files_are_made_again(new_site):
    site = new_site().start()
    (script,) = re.findall(r'"(/static/snugtable/boot[^"]+)"', site.client().get("/").text)
    whole = site.client().get(script).text
    site.kill()
    os.truncate(site.data / script[1:], 100)
    os.truncate(site.data / "static/staticfiles.json", 0)
    assert site.start().client().get(script).text == whole


def test_a_disk_that_fills_while_files_are_collected_leaves_no_half_of_one(new_site, tmp_path):
    (tmp_path / "static").mkdir()
    (tmp_path / "static/club.jpg").write_bytes(picture := b"jpeg" * 2**20)
    site = new_site(SNUGTABLE_SITE_DIR=str(tmp_path))
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (2**21, -1))"
    collect = "from snugtable.server import static_files; static_files.collect()"
    assert "File too large" in site.manage("shell", "--command", f"{limit}; {collect}").stderr
    assert not [*site.data.rglob("club*")]
    site.start()
    assert [each.read_bytes() for each in site.data.glob("static/club*")] == [picture] * 2


def test_the_key_is_made_in_a_folder_with_no_hard_links(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "link")
    assert (
        environment.stored_key(tmp_path / "key") == environment.stored_key(tmp_path / "key") != ""
    )


@pytest.mark.parametrize("typed", ['"The Dog and Duck"', "'The Dog and Duck'", "The Dog and Duck"])
def test_a_name_loses_the_quotes_that_an_env_file_leaves_on_it(typed):
    assert environment.short_line(typed) == "The Dog and Duck"
    assert environment.short_line('"Snug" and "Table"') == '"Snug" and "Table"'
